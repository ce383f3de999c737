- name: Rakshasa
  size: medium
  type: fiend
  alignment: lawful evil
  cr: 13
  environments: [forest, urban]
  ac: 16
  armour: natural armour
  hp: 110
  hit_dice: 13d8 + 52
  speed: 40 ft.
  abilities: [14, 17, 18, 13, 16, 20]
  skills: { deception: 10, insight: 8 }
  vulnerable: [good creatures' magical piercing]
  immune: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: darkvision 60 ft.
  passive_perception: 13
  languages: Common, Infernal
  traits:
    - name: Limited Magic Immunity
      text: Spells up to 6th level neither affect nor detect it, unless it allows them. Advantage on saves against all other magic.
  spellcasting:
    innate: yes
    ability: cha
    dc: 18
    to_hit: 10
    at_will: [detect thoughts, disguise self, mage hand, minor illusion]
    daily: { 3: [charm person, detect magic, invisibility, major image, suggestion], 1: [dominate person, fly, plane shift, true seeing] }
    text: No material components.
  actions:
    - { name: Multiattack, makes: [[Claw, Claw]] }
    - name: Claw
      attack: melee
      to_hit: 7
      reach: 5
      damage: 2d6 + 2 slashing
      text: "The target is cursed with nightmares: no rest, short or long, does it any good until {spell remove curse} or the like."

- name: Rat
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [dungeon, swamp, urban]
  ac: 10
  hp: 1
  hit_dice: 1d4 - 1
  speed: 20 ft.
  abilities: [2, 11, 9, 2, 10, 4]
  senses: darkvision 30 ft.
  passive_perception: 10
  traits: [Keen Smell]
  actions:
    - { name: Bite, attack: melee, to_hit: 0, reach: 5, damage: 1 piercing }

- name: Raven
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed: 10 ft., fly 50 ft.
  abilities: [2, 14, 8, 2, 12, 6]
  skills: { perception: 3 }
  passive_perception: 13
  traits:
    - { name: Mimicry, text: Copies simple sounds it has heard. A DC 10 Insight check tells that they are false. }
  actions:
    - { name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1 piercing }

- name: Reef Shark
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [aquatic]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 4d8 + 4
  speed: 0 ft., swim 40 ft.
  abilities: [14, 13, 13, 1, 10, 4]
  skills: { perception: 2 }
  senses: blindsight 30 ft.
  passive_perception: 12
  traits: [Pack Tactics, Water Breathing]
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d8 + 2 piercing }

- name: Remorhaz
  size: huge
  type: monstrosity
  alignment: unaligned
  cr: 11
  environments: [mountain]
  ac: 17
  armour: natural armour
  hp: 195
  hit_dice: 17d12 + 85
  speed: 30 ft., burrow 20 ft.
  abilities: [24, 13, 21, 4, 10, 5]
  immune: [cold, fire]
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive_perception: 10
  traits:
    - { name: Heated Body, targets: "a creature that touches it, or hits it in melee from within 5 ft.", damage: 3d6 fire }
  actions:
    - name: Bite
      attack: melee
      to_hit: 11
      reach: 10
      damage: [6d10 + 7 piercing, 3d6 fire]
      conditions: [grappled, restrained]
      escape: 17
      text: While it holds on, it can bite no one else.
    - name: Swallow
      needs: grappled
      makes: [[Bite]]
      text: |-
        Against a Medium or smaller creature it is grappling. A hit also swallows the target, ending the grapple.
        - Inside, the victim is blinded and restrained, has total cover from outside, and takes 6d6 acid as each of the remorhaz's turns starts.
        - After 30 or more damage in one turn from a creature inside, the remorhaz makes a DC 15 Con save as that turn ends, or spits everyone out, prone, within 10 ft.
        - The remorhaz's death ends the restraint: 15 ft. of movement gets out, prone.

- name: Rhinoceros
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [grassland]
  ac: 11
  armour: natural armour
  hp: 45
  hit_dice: 6d10 + 12
  speed: 40 ft.
  abilities: [21, 8, 15, 2, 12, 6]
  passive_perception: 11
  traits:
    - name: Charge
      adds_to: Gore
      targets: a target it runs straight at for 20 ft. or more and hits with Gore that turn
      damage: 2d8 bludgeoning
      save: { dc: 15, ability: str, conditions: prone }
      text: The damage adds to the hit's.
  actions:
    - { name: Gore, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 5 bludgeoning }

- name: Riding Horse
  aliases: [Horse]
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  ac: 10
  hp: 13
  hit_dice: 2d10 + 2
  speed: 60 ft.
  abilities: [16, 10, 12, 2, 11, 7]
  passive_perception: 10
  actions:
    - { name: Hooves, attack: melee, to_hit: 5, reach: 5, damage: 2d4 + 3 bludgeoning }

- name: Roc
  size: gargantuan
  type: monstrosity
  alignment: unaligned
  cr: 11
  environments: [coastal, grassland, hill, mountain]
  ac: 15
  armour: natural armour
  hp: 248
  hit_dice: 16d20 + 80
  speed: 20 ft., fly 120 ft.
  abilities: [28, 10, 20, 3, 10, 9]
  saves: { dex: 4, con: 9, wis: 4, cha: 3 }
  skills: { perception: 4 }
  passive_perception: 14
  traits: [Keen Sight]
  actions:
    - { name: Multiattack, makes: [[Beak, Talons]] }
    - { name: Beak, attack: melee, to_hit: 13, reach: 10, damage: 4d8 + 9 piercing }
    - name: Talons
      attack: melee
      to_hit: 13
      reach: 5
      damage: 4d6 + 9 slashing
      conditions: [grappled, restrained]
      escape: 19
      text: While it holds on, its talons can attack no one else.

- name: Roper
  size: large
  type: monstrosity
  alignment: neutral evil
  cr: 5
  environments: [dungeon]
  ac: 20
  armour: natural armour
  hp: 93
  hit_dice: 11d10 + 33
  speed: 10 ft., climb 10 ft.
  abilities: [18, 8, 17, 7, 16, 6]
  skills: { perception: 6, stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 16
  traits:
    - { name: False Appearance, text: "While still, passes perfectly for a stalagmite or other cave rock." }
    - name: Grasping Tendrils
      text: Has up to 6 tendrils, each with AC 20 and 10 HP, immune to poison and psychic. A DC 15 Str check, as an action, also breaks one. Losing one costs it no HP, and it can grow another on its next turn.
    - Spider Climb
  actions:
    - { name: Multiattack, makes: [[Tendril, Tendril, Tendril, Tendril, Reel, Bite]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 4d8 + 4 piercing }
    - name: Tendril
      attack: melee
      to_hit: 7
      reach: 50
      conditions: [grappled, restrained]
      escape: 15
      text: While held, the target has disadvantage on Str checks and saves, and that tendril can attack no one else.
    - { name: Reel, text: Drags everyone it is grappling up to 25 ft. straight in., needs: grappled }

- name: Rug of Smothering
  plural: rugs of smothering
  size: large
  type: construct
  alignment: unaligned
  cr: 2
  environments: [dungeon, urban]
  ac: 12
  hp: 33
  hit_dice: 6d10
  speed: 10 ft.
  abilities: [17, 14, 10, 1, 3, 1]
  immune: [poison, psychic]
  immune_conditions: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 6
  traits:
    - name: Antimagic Susceptibility
      text: Incapacitated inside an {spell antimagic field}. Targeted by {spell dispel magic}, it makes a Con save at the caster's DC or is unconscious for 1 minute.
    - { name: Damage Transfer, text: "While it grapples, damage to it is split evenly with its victim." }
    - { name: False Appearance, text: "While still, passes perfectly for a rug." }
  actions:
    - name: Smother
      attack: melee
      to_hit: 5
      reach: 5
      targets: one Medium or smaller creature
      conditions: [grappled, restrained, blinded]
      escape: 13
      text: While held, the target risks suffocating and takes 2d6 + 3 bludgeoning as each of its turns starts. The rug smothers one at a time.

- name: Rust Monster
  size: medium
  type: monstrosity
  alignment: unaligned
  cr: 1/2
  environments: [dungeon]
  ac: 14
  armour: natural armour
  hp: 27
  hit_dice: 5d8 + 5
  speed: 40 ft.
  abilities: [13, 12, 13, 2, 13, 6]
  senses: darkvision 60 ft.
  passive_perception: 11
  traits:
    - { name: Iron Scent, text: Smells just where any iron or steel is within 30 ft. }
    - name: Rust Metal
      text: "A nonmagical metal weapon that hits it deals its damage, then rusts: −1 to damage for good, adding up each time, and destroyed at −5. Nonmagical metal ammunition deals its damage and is destroyed."
  actions:
    - { name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d8 + 1 piercing }
    - name: Antennae
      targets: one nonmagical iron or steel object it sees within 5 ft.
      save: { dc: 11, ability: dex, fail: it rusts }
      text: |-
        Only a wearer or carrier can save.
        - Unattended: a 1 ft. cube of it is destroyed.
        - Armour or shield: −1 AC for good, adding up each time. Armour is destroyed at AC 10, a shield at +0.
        - Held weapon: as Rust Metal.
