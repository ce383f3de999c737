- name: Xorn
  size: medium
  type: elemental
  alignment: neutral
  cr: 5
  environments: [dungeon]
  ac: 19
  armour: natural armour
  hp: 73
  hit_dice: 7d8 + 42
  speed: 20 ft., burrow 20 ft.
  abilities: [17, 10, 22, 11, 10, 11]
  skills: { perception: 6, stealth: 3 }
  resistant: [nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive_perception: 16
  languages: Terran
  traits:
    - { name: Earth Glide, text: "Burrows through unworked, nonmagical earth and stone, leaving it undisturbed." }
    - Stone Camouflage
    - { name: Treasure Sense, text: Smells just where any precious metal or gem is within 60 ft. }
  actions:
    - { name: Multiattack, makes: [[Claw, Claw, Claw, Bite]] }
    - { name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 1d6 + 3 slashing }
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 3d6 + 3 piercing }
