- name: Unicorn
  size: large
  type: celestial
  alignment: lawful good
  cr: 5
  ac: 12
  hp: 67
  hit_dice: 9d10 + 18
  speed: 50 ft.
  abilities: [18, 14, 15, 11, 17, 16]
  immune: [poison]
  immune_conditions: [charmed, paralyzed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 13
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft.
  traits:
    - name: Charge
      adds_to: Horn
      targets: a target it runs straight at for 20 ft. or more and hits with Horn that turn
      damage: 2d8 piercing
      save: { dc: 15, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - Magic Resistance
    - Magic Weapons
  spellcasting:
    innate: yes
    ability: cha
    dc: 14
    at_will: [detect evil and good, druidcraft, pass without trace]
    daily: { 1: [calm emotions, dispel evil and good, entangle] }
    text: No components.
  actions:
    - { name: Multiattack, makes: [[Hooves, Horn]] }
    - { name: Hooves, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 bludgeoning }
    - { name: Horn, attack: melee, to_hit: 7, reach: 5, damage: 1d8 + 4 piercing }
    - name: Healing Touch
      uses: 3/day
      targets: another creature its horn touches
      heals: 2d8 + 2
      text: The magic also ends every disease and poison.
    - name: Teleport
      uses: 1/day
      text: Goes by magic to a familiar place within 1 mile, with up to 3 willing creatures it sees within 5 ft., and everyone's gear.
  legendary:
    - { name: Hooves, makes: [[Hooves]] }
    - name: Shimmering Shield
      cost: 2
      targets: itself or one creature it sees within 60 ft.
      text: A magical +2 AC until the unicorn's next turn ends.
    - { name: Heal Self, cost: 3, targets: itself, heals: 2d8 + 2, text: This is magic., affects: self }
