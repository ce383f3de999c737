- name: Mace of Disruption
  type: weapon (mace)
  rarity: rare
  attunement: yes
  text: Deals an extra 2d6 radiant to fiends and undead. Held, it gives bright light for 20 ft. and dim for 20 ft. more.
  actions:
    - name: Disrupt
      targets: a fiend or undead that its hit leaves at 25 HP or less
      save: { dc: 15, ability: wis, fail: destroyed }
      text: One that saves is frightened of you until your next turn ends.

- name: Mace of Smiting
  type: weapon (mace)
  rarity: rare
  text: +1 to attack and damage rolls, or +3 against constructs. A natural 20 deals an extra 2d6 bludgeoning, or 4d6 to a construct, which is destroyed if that leaves it at 25 HP or less.

- name: Mace of Terror
  type: weapon (mace)
  rarity: rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: A magic mace. Held, it sends out terror as an action.
  actions:
    - name: Terror
      cost: 1
      targets: creatures you choose within 30 ft.
      save: { dc: 15, ability: wis, conditions: frightened, fail: of you for 1 minute }
      text: The frightened must run as far from you as they can, will not come within 30 ft., and take no reactions. Their action is to Dash or to break free of what holds them; if cornered, they may Dodge. A victim saves again as each of its turns ends.

- name: Magic Ammunition
  aliases:
    - "Ammunition, +1, +2, or +3"
    - +1 Ammunition
    - +2 Ammunition
    - +3 Ammunition
    - "Ammunition, +1"
    - "Ammunition, +2"
    - "Ammunition, +3"
  type: weapon (any ammunition)
  rarity: [uncommon, rare, very rare]
  text: "Adds to the attack and damage rolls of the shot: +1 (uncommon), +2 (rare) or +3 (very rare). A piece loses its magic when it hits."

- name: Magic Armor
  aliases:
    - "Armor, +1, +2, or +3"
    - +1 Armor
    - +2 Armor
    - +3 Armor
    - "Armor, +1"
    - "Armor, +2"
    - "Armor, +3"
    - Magic Armour
    - +1 Armour
    - +2 Armour
    - +3 Armour
  type: armour (light, medium, or heavy)
  rarity: [rare, very rare, legendary]
  text: "Adds to the wearer's AC: +1 (rare), +2 (very rare) or +3 (legendary)."

- name: Magic Shield
  aliases: ["Shield, +1, +2, or +3", +1 Shield, +2 Shield, +3 Shield, "Shield, +1", "Shield, +2", "Shield, +3"]
  type: armour (shield)
  rarity: [uncommon, rare, very rare]
  text: "Held, it adds to your AC on top of a shield's own: +1 (uncommon), +2 (rare) or +3 (very rare)."

- name: Magic Weapon
  aliases: ["Weapon, +1, +2, or +3", +1 Weapon, +2 Weapon, +3 Weapon, "Weapon, +1", "Weapon, +2", "Weapon, +3"]
  type: weapon (any)
  rarity: [uncommon, rare, very rare]
  text: "Adds to its attack and damage rolls: +1 (uncommon), +2 (rare) or +3 (very rare)."

- name: Mantle of Spell Resistance
  type: wondrous item
  rarity: rare
  attunement: yes
  text: The wearer has advantage on saves against spells.

- name: Manual of Bodily Health
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Con and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Manual of Gainful Exercise
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Str and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Manual of Golems
  aliases: [Manual of Clay Golems, Manual of Flesh Golems, Manual of Iron Golems, Manual of Stone Golems]
  type: wondrous item
  rarity: very rare
  text: "Teaches the making of one kind of golem: choose or roll. It needs a spellcaster with two or more 5th-level slots; anyone else who tries to read it takes 6d6 psychic. Pay for the materials, and work the days unbroken, book at hand, with at most 8 hours' rest a day. The book then burns, and its ashes wake the golem, which understands and obeys your voice."
  tables:
    - title: Golem
      dice: d20
      rows:
        1-5: A {monster clay golem}, for 65,000 gp and 30 days.
        6-17: A {monster flesh golem}, for 50,000 gp and 60 days.
        18: An {monster iron golem}, for 100,000 gp and 120 days.
        19-20: A {monster stone golem}, for 80,000 gp and 90 days.

- name: Manual of Quickness of Action
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Dex and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Marvelous Pigments
  type: wondrous item
  rarity: very rare
  text: |-
    1d4 pots and a brush, 1 lb. in all. A finished painting of an object or a piece of terrain becomes real and nonmagical: a door opens, and a pit has depth, which counts towards the limit. A pot covers 1,000 square feet, at 10 minutes for each 100, and makes up to 10,000 cubic feet.
    Anything worth over 25 gp comes out as a fake that a close look exposes. Painted fire, lightning or other energy fades at once, harming nothing.

- name: Medallion of Thoughts
  type: wondrous item
  rarity: uncommon
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Action, 1 charge: cast {spell detect thoughts} (DC 13)."

- name: Mirror of Life Trapping
  type: wondrous item
  rarity: very rare
  text: |-
    4 ft. tall and 50 lb., with AC 11 and 10 HP, vulnerable to bludgeoning. Breaking it sets every captive down beside it, free. From within 5 ft., an action lets you:
    - Wake it by command word, if it hangs upright, or put it to sleep again.
    - Call up a captive by name or cell number, to see and talk with.
    - Free one by a second word. It appears with its gear in the nearest free space, facing away.
    Its twelve cells are endless fog (sight 10 ft.), where nobody ages or needs food, drink or sleep. Only planar travel gets a captive out unaided. A thirteenth capture frees another at random, in sight of the mirror but facing away.
  actions:
    - name: Trap
      only: awake
      targets: anyone else who sees their reflection from within 30 ft.
      save: { dc: 15, ability: cha, fail: "shut in a cell, gear and all" }
      text: Those who know what it is save with advantage. Constructs always save.

- name: Mithral Armor
  type: armour (medium or heavy, but not hide)
  rarity: uncommon
  text: It has no Str requirement, and gives no disadvantage on Stealth. As a chain shirt or breastplate, it fits under ordinary clothes.
