- name: Panther
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [forest, hill, mountain]
  ac: 12
  hp: 13
  hit_dice: 3d8
  speed: 50 ft., climb 40 ft.
  abilities: [14, 15, 10, 3, 14, 7]
  skills: { perception: 4, stealth: 6 }
  passive_perception: 14
  traits:
    - Keen Smell
    - name: Pounce
      adds_to: Claw
      targets: a target it runs straight at for 20 ft. or more and hits with Claw that turn
      save: { dc: 12, ability: str, conditions: prone }
      text: If the target is prone, one Bite on it as a bonus action.
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Claw, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 slashing }

- name: Pegasus
  plural: pegasi
  size: large
  type: celestial
  alignment: chaotic good
  cr: 2
  ac: 12
  hp: 59
  hit_dice: 7d10 + 21
  speed: 60 ft., fly 90 ft.
  abilities: [18, 15, 16, 10, 15, 13]
  saves: { dex: 4, wis: 4, cha: 3 }
  skills: { perception: 6 }
  passive_perception: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  actions:
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 bludgeoning }

- name: Phase Spider
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 3
  environments: [dungeon, forest, grassland]
  ac: 13
  armour: natural armour
  hp: 32
  hit_dice: 5d10 + 5
  speed: 30 ft., climb 30 ft.
  abilities: [15, 15, 12, 6, 10, 6]
  skills: { stealth: 6 }
  senses: darkvision 60 ft.
  passive_perception: 10
  traits:
    - { name: Ethereal Jaunt, text: "Bonus action: crosses by magic between the Material and Ethereal Planes." }
    - Spider Climb
    - Web Walker
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d10 + 2 piercing
      save: { dc: 11, ability: con, damage: 4d8 poison, half: yes }
      text: If the poison takes the target to 0 HP, it is stable, but poisoned and paralyzed for 1 hour, even if healed.

- name: Pit Fiend
  size: large
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 20
  environments: [dungeon]
  ac: 19
  armour: natural armour
  hp: 300
  hit_dice: 24d10 + 168
  speed: 30 ft., fly 60 ft.
  abilities: [26, 14, 24, 22, 18, 24]
  saves: { dex: 8, con: 13, wis: 10 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 14
  languages: Infernal, telepathy 120 ft.
  traits:
    - name: Fear Aura
      targets: an enemy that starts its turn within 20 ft.
      save: { dc: 21, ability: wis, conditions: frightened, fail: until its own next turn starts }
      text: A success gives 24 hours' immunity. The aura stops while the fiend is incapacitated.
    - Magic Resistance
    - Magic Weapons
  spellcasting:
    innate: yes
    ability: cha
    dc: 21
    at_will: [detect magic, fireball]
    daily: { 3: [hold monster, wall of fire] }
    text: No material components.
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Mace, Tail]] }
    - name: Bite
      repeats: yes
      attack: melee
      to_hit: 14
      reach: 5
      damage: 4d6 + 8 piercing
      save: { dc: 21, ability: con, conditions: poisoned }
      text: While so poisoned, the target regains no HP and takes 6d6 poison as each of its turns starts. The target saves again as each of its turns ends.
    - { name: Claw, attack: melee, to_hit: 14, reach: 10, damage: 2d8 + 8 slashing }
    - { name: Mace, attack: melee, to_hit: 14, reach: 10, damage: [2d6 + 8 bludgeoning, 6d6 fire] }
    - { name: Tail, attack: melee, to_hit: 14, reach: 10, damage: 3d10 + 8 bludgeoning }

- name: Planetar
  size: large
  type: celestial
  alignment: lawful good
  cr: 16
  environments: [urban]
  ac: 19
  armour: natural armour
  hp: 200
  hit_dice: 16d10 + 112
  speed: 40 ft., fly 120 ft.
  abilities: [24, 20, 24, 19, 22, 25]
  saves: { con: 12, wis: 11, cha: 12 }
  skills: { perception: 11 }
  resistant: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, exhaustion, frightened]
  senses: truesight 120 ft.
  passive_perception: 21
  languages: all, telepathy 120 ft.
  traits:
    - { name: Angelic Weapons, text: Any weapon it uses is magical and adds 5d8 radiant (counted below). }
    - { name: Divine Awareness, text: Knows a lie on hearing it. }
    - Magic Resistance
  spellcasting:
    innate: yes
    ability: cha
    dc: 20
    at_will: [detect evil and good, invisibility]
    daily: { 3: [blade barrier, dispel evil and good, flame strike, raise dead], 1: [commune, control weather, insect plague] }
    text: No material components. Its {spell invisibility} is self only.
  actions:
    - { name: Multiattack, makes: [[Greatsword, Greatsword]] }
    - { name: Greatsword, attack: melee, to_hit: 12, reach: 5, damage: [4d6 + 7 slashing, 5d8 radiant] }
    - name: Healing Touch
      uses: 4/day
      targets: another creature it touches
      heals: 6d8 + 3
      text: The magic also ends any curse, disease, poison, blindness or deafness.

- name: Plesiosaurus
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [aquatic, coastal]
  ac: 13
  armour: natural armour
  hp: 68
  hit_dice: 8d10 + 24
  speed: 20 ft., swim 40 ft.
  abilities: [18, 15, 16, 2, 12, 5]
  skills: { perception: 3, stealth: 4 }
  passive_perception: 13
  traits:
    - { name: Hold Breath, text: Lasts 1 hour without air. }
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 10, damage: 3d6 + 4 piercing }

- name: Poisonous Snake
  size: tiny
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [aquatic, desert, forest, grassland, swamp]
  ac: 13
  hp: 2
  hit_dice: 1d4
  speed: 30 ft., swim 30 ft.
  abilities: [2, 16, 11, 1, 10, 3]
  senses: blindsight 10 ft.
  passive_perception: 10
  actions:
    - name: Bite
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1 piercing
      save: { dc: 10, ability: con, damage: 2d4 poison, half: yes }

- name: Polar Bear
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [mountain]
  ac: 12
  armour: natural armour
  hp: 42
  hit_dice: 5d10 + 15
  speed: 40 ft., swim 30 ft.
  abilities: [20, 10, 16, 2, 13, 7]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Smell]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 1d8 + 5 piercing }
    - { name: Claws, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 5 slashing }

- name: Pony
  plural: ponies
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/8
  ac: 10
  hp: 11
  hit_dice: 2d8 + 2
  speed: 40 ft.
  abilities: [15, 10, 13, 2, 11, 7]
  passive_perception: 10
  actions:
    - { name: Hooves, attack: melee, to_hit: 4, reach: 5, damage: 2d4 + 2 bludgeoning }

- name: Priest
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 2
  environments: [urban]
  ac: 13
  armour: chain shirt
  hp: 27
  hit_dice: 5d8 + 5
  speed: 30 ft.
  abilities: [10, 10, 12, 13, 16, 13]
  skills: { medicine: 7, persuasion: 3, religion: 5 }
  passive_perception: 13
  languages: any two languages
  traits:
    - name: Divine Eminence
      text: "Bonus action: spends a spell slot, and its melee weapon hits this turn add 3d6 magical radiant, with 1d6 more for each slot level above 1st."
  spellcasting:
    ability: wis
    level: 5
    dc: 13
    to_hit: 5
    slots: [4, 3, 2]
    spells: [light, sacred flame, thaumaturgy, cure wounds, guiding bolt, sanctuary, lesser restoration, spiritual weapon, dispel magic, spirit guardians]
  actions:
    - { name: Mace, attack: melee, to_hit: 2, reach: 5, damage: 1d6 bludgeoning }

- name: Pseudodragon
  size: tiny
  type: dragon
  alignment: neutral good
  cr: 1/4
  ac: 13
  armour: natural armour
  hp: 7
  hit_dice: 2d4 + 2
  speed: 15 ft., fly 60 ft.
  abilities: [6, 15, 13, 10, 12, 10]
  skills: { perception: 3, stealth: 4 }
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 13
  languages: understands Common and Draconic but can't speak
  traits:
    - { name: Keen Senses, text: "Advantage on Perception by sight, hearing or smell." }
    - Magic Resistance
    - name: Limited Telepathy
      text: Magically shares simple ideas, feelings and pictures up to 100 ft., with any creature that knows a language.
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 piercing }
    - name: Sting
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      save: { dc: 11, ability: con, conditions: poisoned, fail: for 1 hour }
      text: Failing by 5 or more also leaves the target unconscious for the hour, or until damaged or shaken awake (an action).

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  cr: 15
  environments: [desert, dungeon, grassland, mountain]
  ac: 18
  armour: natural armour
  hp: 247
  hit_dice: 15d20 + 90
  speed: 50 ft., burrow 30 ft.
  abilities: [28, 7, 22, 1, 8, 4]
  saves: { con: 11, wis: 4 }
  senses: blindsight 30 ft., tremorsense 60 ft.
  passive_perception: 9
  traits:
    - { name: Tunneler, text: "Burrows through solid rock at half speed, leaving a tunnel 10 ft. across." }
  actions:
    - { name: Multiattack, makes: [[Bite, Tail Stinger]] }
    - name: Bite
      attack: melee
      to_hit: 14
      reach: 10
      damage: 3d8 + 9 piercing
      save: { dc: 19, ability: dex, fail: swallowed }
      text: |-
        Only a Large or smaller creature need save.
        - Inside, the victim is blinded and restrained, has total cover from outside, and takes 6d6 acid as each of the worm's turns starts.
        - After 30 or more damage in one turn from a creature inside, the worm makes a DC 21 Con save as that turn ends, or spits everyone out, prone, within 10 ft.
        - The worm's death ends the restraint: 20 ft. of movement gets out, prone.
    - name: Tail Stinger
      attack: melee
      to_hit: 14
      reach: 10
      damage: 3d6 + 9 piercing
      save: { dc: 19, ability: con, damage: 12d6 poison, half: yes }
