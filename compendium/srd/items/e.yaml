- name: Efficient Quiver
  type: wondrous item
  rarity: uncommon
  text: Never weighs over 2 lb. Its three pockets hold 60 things the size of arrows, 18 the size of javelins, and 6 as long as bows, staffs or spears. You draw from it as from any quiver.

- name: Efreeti Bottle
  type: wondrous item
  rarity: very rare
  text: "Weighs 1 lb. Action: unstop it. As your turn ends, an {monster efreeti} forms from the smoke in a free space within 30 ft. Roll at the first opening only."
  tables:
    - title: The efreeti
      dice: d100
      rows:
        1-10: It fights you for 5 rounds and vanishes. The bottle is spent.
        11-90: It obeys you for 1 hour, then is sealed in again for 24 hours. It serves three times in all; at the fourth opening it escapes, and the bottle is spent.
        91-100: It will cast {spell wish} for you three times, and leaves after the third or in 1 hour. The bottle is spent.

- name: Elemental Gem
  aliases: [Elemental Gem of Air, Elemental Gem of Earth, Elemental Gem of Fire, Elemental Gem of Water]
  type: wondrous item
  rarity: uncommon
  text: |-
    Action: break it to call its elemental, as {spell conjure elemental} does. One use.
    - Blue sapphire: {monster air elemental}
    - Yellow diamond: {monster earth elemental}
    - Red corundum: {monster fire elemental}
    - Emerald: {monster water elemental}

- name: Elven Chain
  type: armour (chain shirt)
  rarity: rare
  text: +1 AC, and anyone who wears it counts as proficient with it.

- name: Eversmoking Bottle
  type: wondrous item
  rarity: uncommon
  text: "Weighs 1 lb. Action: unstop it, and smoke heavily obscures a 60 ft. radius. That grows 10 ft. for each minute that it stays open in the cloud, to 120 ft. Closing it takes an action and its command word. The smoke then clears in 10 minutes; a wind of 11–20 mph clears it in 1 minute, and a stronger one in 1 round."

- name: Eyes of Charming
  type: wondrous item
  rarity: uncommon
  attunement: yes
  charges: 3
  regains: all
  text: Lenses that cast {spell charm person} as an action, if you and the target can see each other.
  actions:
    - name: Charm Person
      cost: 1
      targets: one humanoid within 30 ft.
      save: { dc: 13, ability: wis, conditions: charmed, fail: as by the spell }

- name: Eyes of Minute Seeing
  type: wondrous item
  rarity: uncommon
  text: Lenses that give advantage on Investigation checks to search or study by sight within 1 ft.

- name: Eyes of the Eagle
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Lenses that give advantage on Perception checks by sight. In clear air you see the detail of anything 2 ft. across or more, however far off.
