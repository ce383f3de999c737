- name: Gauntlets of Ogre Power
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Worn, they raise your Str to 19, if lower.

- name: Gem of Brightness
  type: wondrous item
  rarity: uncommon
  charges: 50
  text: Each power takes an action and a command word, with the gem in hand. For no charge it gives bright light for 30 ft. and dim for 30 ft. more, until you end that as a bonus action or use another power. With no charges left, it is a plain jewel worth 50 gp.
  actions:
    - name: Beam
      cost: 1
      targets: one creature seen within 60 ft.
      save: { dc: 15, ability: con, conditions: blinded, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.
    - name: Flare
      cost: 5
      targets: 30 ft. cone
      save: { dc: 15, ability: con, conditions: blinded, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: Gem of Seeing
  type: wondrous item
  rarity: rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Action, 1 charge (command word): for 10 minutes, looking through it gives truesight 120 ft."

- name: Giant Slayer
  type: weapon (any axe or sword)
  rarity: rare
  text: +1 to attack and damage rolls. It deals an extra 2d6, of the weapon's type, to anything of the giant type, trolls and ettins too.
  actions:
    - name: Fell
      targets: a giant that it hits
      save: { dc: 15, ability: str, conditions: prone }

- name: Glamoured Studded Leather
  aliases: [Glamoured Studded Leather Armor]
  type: armour (studded leather)
  rarity: rare
  text: "+1 AC. Bonus action (command word): it looks like any ordinary clothes or other armour that you choose, until you change it or take it off. Its bulk and weight stay the same."

- name: Gloves of Missile Snaring
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: "Reaction, with a hand free, when hit by a ranged weapon attack: cut the damage by 1d10 + your Dex modifier. If none is left, you may catch a missile that fits in the hand."

- name: Gloves of Swimming and Climbing
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You climb and swim at no extra cost in movement, with +5 to Athletics checks for either.

- name: Goggles of Night
  type: wondrous item
  rarity: uncommon
  text: They give darkvision 60 ft., or add 60 ft. to yours.
