- name: Hammer of Thunderbolts
  type: weapon (maul)
  rarity: legendary
  attunement: optional, and only while you wear a belt of giant strength and gauntlets of ogre power
  charges: 5
  regains: 1d4 + 1
  text: +1 to attack and damage rolls. The rest needs attunement, which ends if you remove your {item belt of giant strength} or {item gauntlets of ogre power}. Held, it adds 4 to your Str, to at most 30.
  actions:
    - name: Giant's Bane
      targets: a giant that you attack with a natural 20
      save: { dc: 17, ability: con, fail: it dies }
    - name: Hurl
      cost: 1
      attack: ranged
      range: 20/60
      save: { dc: 17, ability: con, conditions: stunned, fail: until your next turn ends }
      text: It also deals the hammer's damage. On a hit, all within 30 ft. of the target make the same save, and the clap is heard 300 ft. away.

- name: Handy Haversack
  type: wondrous item
  rarity: rare
  text: |-
    Always weighs 5 lb. Its main pouch holds 80 lb. in 8 cubic feet, and its two side pouches 20 lb. in 2 cubic feet each. Stowing is as for any pack. Taking something out is an action, and what you want is on top.
    - Overloading, a hole or a tear destroys it. Its contents are gone for good, though an artifact turns up somewhere.
    - Turned inside out, it empties harmlessly, and is useless until righted.
    - A creature inside has air for 10 minutes, then suffocates.
    - If it goes into a {item bag of holding}, {item portable hole} or the like, both are destroyed, and creatures within 10 ft. are pulled to a random spot on the Astral Plane, by a one-way rift that shuts for good.

- name: Hat of Disguise
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: "Action, at will: cast {spell disguise self}, which ends if the hat comes off."

- name: Headband of Intellect
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Worn, it raises your Int to 19, if lower.

- name: Helm of Brilliance
  type: wondrous item
  rarity: very rare
  attunement: yes
  text: |-
    Its gems: 1d10 diamonds, 2d10 rubies, 3d10 fire opals, 4d10 opals. A gem prised out crumbles, and with none left the helm is ordinary.
    - Action: use up a gem to cast its spell (DC 18). Diamond, {spell prismatic spray}; ruby, {spell wall of fire}; fire opal, {spell fireball}; opal, {spell daylight}.
    - With a ruby left, you resist fire.
    - With a fire opal left, an action and a command word set a held weapon harmlessly alight, for an extra 1d6 fire. It gives bright light for 10 ft. and dim for 10 ft. more. A bonus action puts it out, as does dropping or stowing it.
    - When you fail a save against a spell and so take fire damage, roll 1d20. A 1 sets off the Burst.
  actions:
    - name: Diamond Glow
      targets: undead starting their turn within 30 ft.
      damage: 1d6 radiant
      text: Needs a diamond left. The helm dimly lights that radius while undead are in it.
    - name: Burst
      targets: all others within 60 ft.
      save: { dc: 17, ability: dex, fail: 1 radiant for each gem left }
      text: Helm and gems are destroyed.
    - name: Fireball
      targets: 20 ft. radius within 150 ft.
      save: { dc: 18, ability: dex, damage: 8d6 fire, half: yes }
      text: As {spell fireball}. Uses up a fire opal.
    - name: Wall of Fire
      targets: all in the wall as it rises
      save: { dc: 18, ability: dex, damage: 5d8 fire, half: yes }
      text: As {spell wall of fire}. Uses up a ruby.

- name: Helm of Comprehending Languages
  type: wondrous item
  rarity: uncommon
  text: "Action, at will: cast {spell comprehend languages}."

- name: Helm of Telepathy
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: |-
    Action: cast {spell detect thoughts} (DC 13). While it lasts and you focus on a creature, you can:
    - Send it a thought as a bonus action, which it can answer with one of its own.
    - Cast {spell suggestion} (DC 13) on it as an action, once a day (back at dawn).

- name: Helm of Teleportation
  type: wondrous item
  rarity: rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Action, 1 charge: cast {spell teleport}."

- name: Holy Avenger
  type: weapon (any sword)
  rarity: legendary
  attunement: by a paladin
  text: +3 to attack and damage rolls. It deals an extra 2d10 radiant to fiends and undead. While you hold it drawn, you and friends within 10 ft. (30 ft. from paladin level 17) have advantage on saves against spells and other magic.

- name: Horn of Blasting
  type: wondrous item
  rarity: rare
  text: "Action (command word): blow it, to be heard 600 ft. away. Each blast has a 20% chance of blowing the horn apart, dealing you 10d6 fire."
  actions:
    - name: Blast
      targets: 30 ft. cone
      save: { dc: 15, ability: con, damage: 5d6 thunder, half: yes, conditions: deafened, fail: for 1 minute }
      text: Glass or crystal creatures and objects save at disadvantage, against 10d6.

- name: Horn of Valhalla
  aliases: [Silver Horn of Valhalla, Brass Horn of Valhalla, Bronze Horn of Valhalla, Iron Horn of Valhalla]
  type: wondrous item
  rarity: [rare, very rare, legendary]
  text: "Action, once in 7 days: blow it to call spirit {monster berserker | berserkers} within 60 ft., who stay for 1 hour or until at 0 HP. If you have the proficiency that its metal asks, they befriend your party and obey you. If not, they attack you. Choose or roll the metal."
  tables:
    - title: Metal
      dice: d100
      rows:
        1-40: Silver (rare) calls 2d4 + 2, for anyone.
        41-75: Brass (rare) calls 3d4 + 3, and asks for all simple weapons.
        76-90: Bronze (very rare) calls 4d4 + 4, and asks for all medium armour.
        91-100: Iron (legendary) calls 5d4 + 5, and asks for all martial weapons.

- name: Horseshoes of a Zephyr
  type: wondrous item
  rarity: very rare
  text: A horse or the like shod with all four moves as usual, but 4 inches off the ground. It can cross or stand over water, lava and other unsound footing, ignores difficult terrain and leaves no tracks. It can travel 12 hours a day at normal speed with no exhaustion from forced marching.

- name: Horseshoes of Speed
  type: wondrous item
  rarity: rare
  text: A horse or the like shod with all four walks 30 ft. faster.
