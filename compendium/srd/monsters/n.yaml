- name: Nalfeshnee
  size: large
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 13
  environments: [dungeon, swamp]
  ac: 18
  armour: natural armour
  hp: 184
  hit_dice: 16d10 + 96
  speed: 20 ft., fly 30 ft.
  abilities: [21, 10, 22, 19, 12, 15]
  saves: { con: 11, int: 9, wis: 6, cha: 7 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft.
  traits: [Magic Resistance]
  actions:
    - name: Multiattack
      makes: [[Horror Nimbus, Bite, Claw, Claw], [Bite, Claw, Claw]]
      text: The nimbus comes first, whenever it is charged.
    - { name: Bite, attack: melee, to_hit: 10, reach: 5, damage: 5d10 + 5 piercing }
    - { name: Claw, attack: melee, to_hit: 10, reach: 10, damage: 3d6 + 5 slashing }
    - name: Horror Nimbus
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      recharge: 5-6
      targets: each creature within 15 ft. that sees its magical light
      save: { dc: 15, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends. A success, or the effect ending, gives 24 hours' immunity.
    - { name: Teleport, text: "Goes by magic, with its gear, to a free space it sees within 120 ft." }

- name: Night Hag
  size: medium
  type: fiend
  alignment: neutral evil
  cr: 5
  environments: [swamp, urban]
  ac: 17
  armour: natural armour
  hp: 112
  hit_dice: 15d8 + 45
  speed: 30 ft.
  abilities: [18, 15, 16, 16, 14, 16]
  skills: { deception: 7, insight: 6, perception: 6, stealth: 6 }
  resistant: [cold, fire, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune_conditions: [charmed]
  senses: darkvision 120 ft.
  passive_perception: 16
  languages: Abyssal, Common, Infernal, Primordial
  traits: [Magic Resistance]
  spellcasting:
    innate: yes
    ability: cha
    dc: 14
    to_hit: 6
    at_will: [detect magic, magic missile]
    daily: { 2: [plane shift, ray of enfeeblement, sleep] }
    text: No material components. Her {spell plane shift} is self only.
  actions:
    - { name: Claws, only: hag form, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 slashing }
    - name: Change Shape
      text: Magically becomes a Small or Medium female humanoid, or herself again. Her statistics and gear do not change. Reverts on death.
    - { name: Etherealness, text: "Crosses by magic between the Material and Ethereal Planes, if she has a heartstone." }
    - name: Nightmare Haunting
      uses: 1/day
      targets: one humanoid asleep on the Material Plane
      text: Her magical touch, from the Ethereal Plane, sends it visions. An hour of them spoils its rest and takes 1d10 from its HP maximum, until {spell greater restoration} or the like. At a maximum of 0 it dies, and an evil soul goes into her soul bag. A {spell magic circle}, or {spell protection from evil and good} on the sleeper, keeps her off.

- name: Nightmare
  size: large
  type: fiend
  alignment: neutral evil
  cr: 3
  environments: [grassland]
  ac: 13
  armour: natural armour
  hp: 68
  hit_dice: 8d10 + 24
  speed: 60 ft., fly 90 ft.
  abilities: [18, 15, 16, 10, 13, 15]
  immune: [fire]
  passive_perception: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  traits:
    - { name: Confer Fire Resistance, text: Can make its riders resistant to fire. }
    - { name: Illumination, text: "Bright light for 10 ft., and dim for 10 ft. more." }
  actions:
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: [2d8 + 4 bludgeoning, 2d6 fire] }
    - name: Ethereal Stride
      text: Crosses by magic between the Material and Ethereal Planes, with up to 3 willing creatures within 5 ft.

- name: Noble
  aliases: [Courtier]
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1/8
  environments: [urban]
  ac: 15
  armour: breastplate
  hp: 9
  hit_dice: 2d8
  speed: 30 ft.
  abilities: [11, 12, 11, 12, 14, 16]
  skills: { deception: 5, insight: 4, persuasion: 5 }
  passive_perception: 12
  languages: any two languages
  actions:
    - { name: Rapier, attack: melee, to_hit: 3, reach: 5, damage: 1d8 + 1 piercing }
  reactions:
    - { name: Parry, text: "+2 AC against one melee attack that would hit, if it holds a melee weapon and sees the attacker.", ac_bonus: 2 }
