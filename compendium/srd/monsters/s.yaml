- name: Saber-Toothed Tiger
  aliases: [Sabre-Toothed Tiger]
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [hill, mountain]
  ac: 12
  hp: 52
  hit_dice: 7d10 + 14
  speed: 40 ft.
  abilities: [18, 14, 15, 3, 12, 8]
  skills: { perception: 3, stealth: 6 }
  passive_perception: 13
  traits:
    - Keen Smell
    - name: Pounce
      adds_to: Claw
      targets: a target it runs straight at for 20 ft. or more and hits with Claw that turn
      save: { dc: 14, ability: str, conditions: prone }
      text: If the target is prone, one Bite on it as a bonus action.
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 1d10 + 5 piercing }
    - { name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 5 slashing }

- name: Sahuagin
  plural: sahuagin
  size: medium
  type: humanoid
  tags: [sahuagin]
  alignment: lawful evil
  cr: 1/2
  environments: [aquatic, coastal]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 4d8 + 4
  speed: 30 ft., swim 40 ft.
  abilities: [13, 11, 12, 12, 13, 9]
  skills: { perception: 5 }
  senses: darkvision 120 ft.
  passive_perception: 15
  languages: Sahuagin
  traits:
    - Blood Frenzy
    - { name: Limited Amphibiousness, text: "Breathes air and water, but suffocates unless it submerges every 4 hours." }
    - { name: Shark Telepathy, text: Magically commands sharks within 120 ft. by thought. }
  actions:
    - { name: Multiattack, makes: [[Bite, Claws], [Bite, Spear]], text: Melee only. }
    - { name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d4 + 1 piercing }
    - { name: Claws, attack: melee, to_hit: 3, reach: 5, damage: 1d4 + 1 slashing }
    - name: Spear
      attack: melee or ranged
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6 + 1 piercing
      or: { damage: 1d8 + 1 piercing, when: two-handed in melee }

- name: Salamander
  size: large
  type: elemental
  alignment: neutral evil
  cr: 5
  environments: [desert, dungeon]
  ac: 15
  armour: natural armour
  hp: 90
  hit_dice: 12d10 + 24
  speed: 30 ft.
  abilities: [18, 14, 15, 11, 10, 12]
  vulnerable: [cold]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Ignan
  traits:
    - { name: Heated Body, targets: "a creature that touches it, or hits it in melee from within 5 ft.", damage: 2d6 fire }
    - { name: Heated Weapons, text: Any metal melee weapon it uses adds 1d6 fire (counted below). }
  actions:
    - { name: Multiattack, makes: [[Spear, Tail]] }
    - name: Spear
      attack: melee or ranged
      to_hit: 7
      reach: 5
      range: 20/60
      damage: [2d6 + 4 piercing, 1d6 fire]
      or: { damage: [2d8 + 4 piercing, 1d6 fire], when: two-handed in melee }
    - name: Tail
      attack: melee
      to_hit: 7
      reach: 10
      damage: [2d6 + 4 bludgeoning, 2d6 fire]
      conditions: [grappled, restrained]
      escape: 14
      text: While it holds on, its tail hits that target with no roll, and can attack no one else.

- name: Satyr
  size: medium
  type: fey
  alignment: chaotic neutral
  cr: 1/2
  environments: [forest]
  ac: 14
  armour: leather armour
  hp: 31
  hit_dice: 7d8
  speed: 40 ft.
  abilities: [12, 16, 11, 12, 10, 14]
  skills: { perception: 2, performance: 6, stealth: 5 }
  languages: Common, Elvish, Sylvan
  traits: [Magic Resistance]
  actions:
    - { name: Ram, attack: melee, to_hit: 3, reach: 5, damage: 2d4 + 1 bludgeoning }
    - { name: Shortsword, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 piercing }
    - { name: Shortbow, attack: ranged, to_hit: 5, range: 80/320, damage: 1d6 + 3 piercing }

- name: Scorpion
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [desert]
  ac: 11
  armour: natural armour
  hp: 1
  hit_dice: 1d4 - 1
  speed: 10 ft.
  abilities: [2, 11, 8, 1, 8, 2]
  senses: blindsight 10 ft.
  passive_perception: 9
  actions:
    - name: Sting
      attack: melee
      to_hit: 2
      reach: 5
      damage: 1 piercing
      save: { dc: 9, ability: con, damage: 1d8 poison, half: yes }

- name: Scout
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1/2
  environments: [coastal, desert, forest, grassland, hill, mountain]
  ac: 13
  armour: leather armour
  hp: 16
  hit_dice: 3d8 + 3
  speed: 30 ft.
  abilities: [11, 14, 12, 11, 13, 11]
  skills: { nature: 4, perception: 5, stealth: 6, survival: 5 }
  passive_perception: 15
  languages: any one language (usually Common)
  traits: [Keen Hearing and Sight]
  actions:
    - { name: Multiattack, makes: [[Shortsword, Shortsword], [Longbow, Longbow]] }
    - { name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Longbow, attack: ranged, to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing }

- name: Sea Hag
  size: medium
  type: fey
  alignment: chaotic evil
  cr: 2
  environments: [aquatic, coastal]
  ac: 14
  armour: natural armour
  hp: 52
  hit_dice: 7d8 + 21
  speed: 30 ft., swim 40 ft.
  abilities: [16, 13, 16, 12, 12, 13]
  senses: darkvision 60 ft.
  passive_perception: 11
  languages: Aquan, Common, Giant
  traits:
    - Amphibious
    - name: Horrific Appearance
      targets: a humanoid that starts its turn within 30 ft. and sees her true form
      save: { dc: 11, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends, with disadvantage while she is in sight. A success, or the effect ending, gives 24 hours' immunity. Unless surprised or shown her form suddenly, the target can look away instead of making the first save; it then has disadvantage to hit her until its next turn starts.
  actions:
    - { name: Claws, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 slashing }
    - name: Death Glare
      needs: frightened
      targets: "one frightened creature within 30 ft., each seeing the other"
      save: { dc: 11, ability: wis, fail: drops to 0 HP }
      text: This is magic.
    - name: Illusory Appearance
      text: A magical illusion makes her, gear and all, seem an ugly humanoid shape of about her size, until she dies or drops it as a bonus action. Touch gives it away, as does a DC 16 Investigation check, made as an action.

- name: Sea Horse
  aliases: [Seahorse]
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  xp: 0
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed: 0 ft., swim 20 ft.
  abilities: [1, 12, 8, 1, 10, 2]
  passive_perception: 10
  traits: [Water Breathing]

- name: Shadow
  size: medium
  type: undead
  alignment: chaotic evil
  cr: 1/2
  environments: [dungeon, swamp, urban]
  ac: 12
  hp: 16
  hit_dice: 3d8 + 3
  speed: 40 ft.
  abilities: [6, 14, 13, 6, 10, 8]
  skills: { stealth: 4 }
  vulnerable: [radiant]
  resistant: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_conditions: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: darkvision 60 ft.
  passive_perception: 10
  traits:
    - Amorphous
    - { name: Shadow Stealth, text: "In dim light or darkness, its Stealth is +6 and it can Hide as a bonus action." }
    - { name: Sunlight Weakness, text: "In sunlight, disadvantage on attacks, checks and saves." }
  actions:
    - name: Strength Drain
      attack: melee
      to_hit: 4
      reach: 5
      damage: 2d6 + 2 necrotic
      text: The target loses 1d4 Str until it finishes a short or long rest, and dies at Str 0. A humanoid so killed, unless evil, yields a new shadow in 1d4 hours.

- name: Shambling Mound
  size: large
  type: plant
  alignment: unaligned
  cr: 5
  environments: [forest, swamp]
  ac: 15
  armour: natural armour
  hp: 136
  hit_dice: 16d10 + 48
  speed: 20 ft., swim 20 ft.
  abilities: [18, 8, 16, 5, 10, 5]
  skills: { stealth: 2 }
  resistant: [cold, fire]
  immune: [lightning]
  immune_conditions: [blinded, deafened, exhaustion]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 10
  traits:
    - { name: Lightning Absorption, text: Lightning heals it by the damage it would have dealt. }
  actions:
    - name: Multiattack
      makes: [[Slam, Slam]]
      text: If both hit one Medium or smaller target, the mound grapples it (escape DC 14) and uses Engulf.
    - { name: Slam, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 bludgeoning }
    - name: Engulf
      needs: grappled
      targets: one Medium or smaller creature it is grappling
      conditions: [blinded, restrained]
      text: The target cannot breathe, and moves with the mound. As each of the mound's turns starts, the target makes a DC 14 Con save or takes 2d8 + 4 bludgeoning. The mound engulfs one at a time.

- name: Shield Guardian
  size: large
  type: construct
  alignment: unaligned
  cr: 7
  environments: [aquatic, desert, dungeon, urban]
  ac: 17
  armour: natural armour
  hp: 142
  hit_dice: 15d10 + 60
  speed: 30 ft.
  abilities: [18, 8, 18, 7, 10, 3]
  immune: [poison]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 10
  languages: understands orders in any tongue, but can't speak
  traits:
    - name: Bound
      text: Magic ties it to an amulet. On the same plane, it knows how far off the amulet is and which way, and the wearer can call it by thought. Within 60 ft., it takes half of the wearer's damage (round up) in the wearer's place.
    - { name: Regeneration, heals: 10, text: "Works as its turn starts, unless it is at 0 HP." }
    - name: Spell Storing
      text: Holds one spell of up to 4th level, which the amulet's wearer casts into it to no other effect. On command, or at a trigger the caster set, it casts the spell as the caster specified, with no components. Casting it, or storing another, loses it.
  actions:
    - { name: Multiattack, makes: [[Fist, Fist]] }
    - { name: Fist, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 bludgeoning }
  reactions:
    - { name: Shield, text: "Gives the amulet's wearer, if within 5 ft., +2 AC against an attack." }

- name: Shrieker
  size: medium
  type: plant
  alignment: unaligned
  cr: 0
  ac: 5
  hp: 13
  hit_dice: 3d8
  speed: 0 ft.
  abilities: [1, 1, 10, 1, 3, 1]
  immune_conditions: [blinded, deafened, frightened]
  senses: blindsight 30 ft. (blind beyond)
  passive_perception: 6
  traits:
    - { name: False Appearance, text: "While still, passes perfectly for a common fungus." }
  reactions:
    - name: Shriek
      text: Screams while a creature or bright light is within 30 ft., and for 1d4 of its turns after. The sound carries 300 ft.

- name: Skeleton
  size: medium
  type: undead
  alignment: lawful evil
  cr: 1/4
  environments: [coastal, desert, dungeon, urban]
  ac: 13
  armour: armour scraps
  hp: 13
  hit_dice: 2d8 + 4
  speed: 30 ft.
  abilities: [10, 14, 15, 6, 8, 5]
  vulnerable: [bludgeoning]
  immune: [poison]
  immune_conditions: [exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 9
  languages: understands those it knew in life, but can't speak
  actions:
    - { name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Shortbow, attack: ranged, to_hit: 4, range: 80/320, damage: 1d6 + 2 piercing }

- name: Solar
  size: large
  type: celestial
  alignment: lawful good
  cr: 21
  ac: 21
  armour: natural armour
  hp: 243
  hit_dice: 18d10 + 144
  speed: 50 ft., fly 150 ft.
  abilities: [26, 22, 26, 25, 25, 30]
  saves: { int: 14, wis: 14, cha: 17 }
  skills: { perception: 14 }
  resistant: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_conditions: [charmed, exhaustion, frightened, poisoned]
  senses: truesight 120 ft.
  passive_perception: 24
  languages: all, telepathy 120 ft.
  traits:
    - { name: Angelic Weapons, text: Any weapon it uses is magical and adds 6d8 radiant (counted below). }
    - { name: Divine Awareness, text: Knows a lie on hearing it. }
    - Magic Resistance
  spellcasting:
    innate: yes
    ability: cha
    dc: 25
    at_will: [detect evil and good, invisibility]
    daily: { 3: [blade barrier, dispel evil and good, resurrection], 1: [commune, control weather] }
    text: No material components. Its {spell invisibility} is self only.
  actions:
    - { name: Multiattack, makes: [[Greatsword, Greatsword]] }
    - { name: Greatsword, attack: melee, to_hit: 15, reach: 5, damage: [4d6 + 8 slashing, 6d8 radiant] }
    - name: Slaying Longbow
      attack: ranged
      to_hit: 13
      range: 150/600
      damage: [2d8 + 6 piercing, 6d8 radiant]
      save: { dc: 15, ability: con, fail: death }
      text: Only a target with 100 HP or fewer need save.
    - name: Flying Sword
      text: Sets its greatsword hovering by magic in a free space within 5 ft. As a bonus action, while it sees the sword, it can fly it up to 50 ft., to attack once or return to hand. The sword counts as held against any effect aimed at it, and falls if the solar dies.
    - name: Healing Touch
      uses: 4/day
      targets: another creature it touches
      heals: 8d8 + 4
      text: The magic also ends any curse, disease, poison, blindness or deafness.
  legendary:
    - { name: Teleport, text: "Goes by magic, with its gear, to a free space it sees within 120 ft." }
    - name: Searing Burst
      affects: all
      cost: 2
      targets: creatures it chooses within 10 ft.
      save: { dc: 23, ability: dex, damage: [4d6 fire, 4d6 radiant], half: yes }
      text: This is magic.
    - name: Blinding Gaze
      cost: 3
      targets: "one creature within 30 ft., each seeing the other"
      save: { dc: 15, ability: con, conditions: blinded }
      text: It lasts until magic such as {spell lesser restoration} cures it.

- name: Specter
  aliases: [Spectre]
  size: medium
  type: undead
  alignment: chaotic evil
  cr: 1
  environments: [dungeon, swamp, urban]
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 0 ft., fly 50 ft. (hover)
  abilities: [1, 14, 11, 10, 10, 11]
  resistant: [acid, cold, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_conditions: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: understands those it knew in life, but can't speak
  traits: [Incorporeal Movement, Sunlight Sensitivity]
  actions:
    - name: Life Drain
      attack: melee
      spell_attack: yes
      to_hit: 4
      reach: 5
      damage: 3d6 necrotic
      save: { dc: 10, ability: con, fail: its HP maximum falls by the damage until a long rest }
      text: A maximum of 0 is death.

- name: Spider
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [dungeon, forest, swamp]
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed: 20 ft., climb 20 ft.
  abilities: [2, 14, 8, 1, 10, 2]
  skills: { stealth: 4 }
  senses: darkvision 30 ft.
  passive_perception: 10
  traits: [Spider Climb, Web Sense, Web Walker]
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1 piercing, save: { dc: 9, ability: con, damage: 1d4 poison } }

- name: Spirit Naga
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 8
  environments: [desert, dungeon, swamp]
  ac: 15
  armour: natural armour
  hp: 75
  hit_dice: 10d10 + 20
  speed: 40 ft.
  abilities: [18, 17, 14, 16, 15, 16]
  saves: { dex: 6, con: 5, wis: 5, cha: 6 }
  immune: [poison]
  immune_conditions: [charmed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: Abyssal, Common
  traits:
    - { name: Rejuvenation, text: "Comes back to life with full HP 1d6 days after dying. Only {spell wish} prevents it." }
  spellcasting:
    ability: int
    level: 10
    dc: 14
    to_hit: 6
    slots: [4, 3, 3, 3, 2]
    spells: [mage hand, minor illusion, ray of frost, charm person, detect magic, sleep, detect thoughts, hold person, lightning bolt, water breathing, blight, dimension door, dominate person]
    text: Verbal components only.
  actions:
    - name: Bite
      attack: melee
      to_hit: 7
      reach: 10
      damage: 1d6 + 4 piercing
      save: { dc: 13, ability: con, damage: 7d8 poison, half: yes }

- name: Sprite
  size: tiny
  type: fey
  alignment: neutral good
  cr: 1/4
  environments: [forest]
  ac: 15
  armour: leather armour
  hp: 2
  hit_dice: 1d4
  speed: 10 ft., fly 40 ft.
  abilities: [3, 18, 10, 14, 13, 11]
  skills: { perception: 3, stealth: 8 }
  passive_perception: 13
  languages: Common, Elvish, Sylvan
  actions:
    - { name: Longsword, attack: melee, to_hit: 2, reach: 5, damage: 1 slashing }
    - name: Shortbow
      lasts: 1 minute
      attack: ranged
      to_hit: 6
      range: 40/160
      damage: 1 piercing
      save: { dc: 10, ability: con, conditions: poisoned, fail: for 1 minute }
      text: A save of 5 or less also leaves the target unconscious for the minute, or until damaged or shaken awake (an action).
    - name: Heart Sight
      targets: one creature it touches
      save: { dc: 10, ability: cha, fail: the sprite learns its alignment }
      text: Either way, the sprite magically reads its mood. Celestials, fiends and undead always fail.
    - { name: Invisibility, text: "Magically invisible, gear and all, until it attacks, casts a spell or loses concentration." }

- name: Spy
  plural: spies
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1
  environments: [urban]
  ac: 12
  hp: 27
  hit_dice: 6d8
  speed: 30 ft.
  abilities: [10, 15, 10, 12, 14, 16]
  skills: { deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, sleight of hand: 4, stealth: 4 }
  passive_perception: 16
  languages: any two languages
  traits:
    - { name: Cunning Action, text: "Bonus action: Dash, Disengage or Hide." }
    - name: Sneak Attack
      adds_to: weapon
      extra: 2d6
      uses: 1/turn
      text: Adds 2d6 damage to a weapon hit made with advantage. An ally, not incapacitated, within 5 ft. of the target will do instead, unless the spy has disadvantage.
  actions:
    - { name: Multiattack, makes: [[Shortsword, Shortsword]] }
    - { name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Hand Crossbow, attack: ranged, to_hit: 4, range: 30/120, damage: 1d6 + 2 piercing }

- name: Steam Mephit
  size: small
  type: elemental
  alignment: neutral evil
  cr: 1/4
  environments: [aquatic, coastal]
  ac: 10
  hp: 21
  hit_dice: 6d6
  speed: 30 ft., fly 30 ft.
  abilities: [5, 11, 10, 11, 10, 12]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Aquan, Ignan
  traits:
    - { name: Death Burst, targets: each creature within 5 ft. when it dies, save: { dc: 10, ability: dex, damage: 1d8 fire } }
  spellcasting:
    innate: yes
    ability: cha
    daily: { 1: [blur] }
    text: No material components.
  actions:
    - { name: Claws, attack: melee, to_hit: 2, reach: 5, damage: [1d4 slashing, 1d4 fire] }
    - { name: Steam Breath, recharge: 6, targets: 15 ft. cone, save: { dc: 10, ability: dex, damage: 1d8 fire, half: yes }, affects: all }

- name: Stirge
  size: tiny
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [coastal, dungeon, forest, hill, mountain, swamp]
  ac: 14
  armour: natural armour
  hp: 2
  hit_dice: 1d4
  speed: 10 ft., fly 40 ft.
  abilities: [4, 16, 11, 2, 8, 6]
  senses: darkvision 60 ft.
  passive_perception: 9
  actions:
    - name: Blood Drain
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d4 + 3 piercing
      text: It latches on and stops attacking; as each of its turns starts, the target loses 1d4 + 3 HP. It lets go (5 ft. of movement) once it has drunk 10 HP or the target dies. Anyone can pull it off as an action.

- name: Stone Giant
  size: huge
  type: giant
  alignment: neutral
  cr: 7
  environments: [dungeon, hill, mountain]
  ac: 17
  armour: natural armour
  hp: 126
  hit_dice: 11d12 + 55
  speed: 40 ft.
  abilities: [23, 15, 20, 10, 12, 9]
  saves: { dex: 5, con: 8, wis: 4 }
  skills: { athletics: 12, perception: 4 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Giant
  traits: [Stone Camouflage]
  actions:
    - { name: Multiattack, makes: [[Greatclub, Greatclub]] }
    - { name: Greatclub, attack: melee, to_hit: 9, reach: 15, damage: 3d8 + 6 bludgeoning }
    - name: Rock
      attack: ranged
      to_hit: 9
      range: 60/240
      damage: 4d10 + 6 bludgeoning
      save: { dc: 17, ability: str, conditions: prone }
  reactions:
    - name: Rock Catching
      text: On a DC 10 Dex save, it catches a rock or the like thrown at it, and takes none of the bludgeoning.

- name: Stone Golem
  size: large
  type: construct
  alignment: unaligned
  cr: 10
  environments: [aquatic, desert, dungeon, urban]
  ac: 17
  armour: natural armour
  hp: 178
  hit_dice: 17d10 + 85
  speed: 30 ft.
  abilities: [22, 9, 20, 3, 11, 1]
  immune: [poison, psychic, nonmagical non-adamantine bludgeoning, nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: understands its maker's, but can't speak
  traits: [Immutable Form, Magic Resistance, Magic Weapons]
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 10, reach: 5, damage: 3d8 + 6 bludgeoning }
    - name: Slow
      affects: all
      repeats: yes
      lasts: 1 minute
      recharge: 5-6
      targets: any creatures it chooses and sees within 10 ft.
      save: { dc: 17, ability: wis, fail: magically slowed for 1 minute }
      text: That means half speed, no reactions, at most one attack on its turn, and an action or a bonus action but not both. The target saves again as each of its turns ends.

- name: Storm Giant
  size: huge
  type: giant
  alignment: chaotic good
  cr: 13
  environments: [aquatic, coastal, mountain]
  ac: 16
  armour: scale mail
  hp: 230
  hit_dice: 20d12 + 100
  speed: 50 ft., swim 50 ft.
  abilities: [29, 14, 20, 16, 18, 18]
  saves: { str: 14, con: 10, wis: 9, cha: 9 }
  skills: { arcana: 8, athletics: 14, history: 8, perception: 9 }
  resistant: [cold]
  immune: [lightning, thunder]
  passive_perception: 19
  languages: Common, Giant
  traits: [Amphibious]
  spellcasting:
    innate: yes
    ability: cha
    dc: 17
    at_will: [detect magic, feather fall, levitate, light]
    daily: { 3: [control weather, water breathing] }
    text: No material components.
  actions:
    - { name: Multiattack, makes: [[Greatsword, Greatsword]] }
    - { name: Greatsword, attack: melee, to_hit: 14, reach: 10, damage: 6d6 + 9 slashing }
    - { name: Rock, attack: ranged, to_hit: 14, range: 60/240, damage: 4d12 + 9 bludgeoning }
    - name: Lightning Strike
      affects: all
      recharge: 5-6
      targets: 10 ft. radius around a point it sees within 500 ft.
      save: { dc: 17, ability: dex, damage: 12d8 lightning, half: yes }
      text: This is magic.

- name: Succubus/Incubus
  aliases: [Succubus, Incubus]
  plural: succubi/incubi
  size: medium
  type: fiend
  tags: [shapechanger]
  alignment: neutral evil
  cr: 4
  environments: [urban]
  ac: 15
  armour: natural armour
  hp: 66
  hit_dice: 12d8 + 12
  speed: 30 ft., fly 60 ft.
  abilities: [8, 17, 13, 15, 12, 20]
  skills: { deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7 }
  resistant: [cold, fire, lightning, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: darkvision 60 ft.
  passive_perception: 15
  languages: Abyssal, Common, Infernal, telepathy 60 ft.
  traits:
    - { name: Telepathic Bond, text: "Its telepathy reaches a creature it has charmed at any distance, on any plane." }
    - name: Shapechanger
      text: "Action: becomes a Small or Medium humanoid, or itself again. Without wings it cannot fly; only size and speed change, and its gear does not. Reverts on death."
  actions:
    - { name: Claw, only: fiend form, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 slashing }
    - name: Charm
      once: yes
      targets: one humanoid it sees within 30 ft.
      save: { dc: 15, ability: wis, conditions: charmed, fail: by magic for 1 day }
      text: The target obeys its spoken or telepathic orders, and saves again if harmed or given a suicidal one. A success, or the effect ending, gives 24 hours' immunity. Charming another frees the last.
    - name: Draining Kiss
      needs: charmed
      targets: one creature that is willing or charmed by it
      save: { dc: 15, ability: con, damage: 5d10 + 5 psychic, half: yes }
      text: This is magic. The target's HP maximum falls by the damage until a long rest. A maximum of 0 is death.
    - { name: Etherealness, text: Crosses by magic between the Material and Ethereal Planes. }

- name: Swarm of Bats
  plural: swarms of bats
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, mountain]
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 0 ft., fly 30 ft.
  abilities: [5, 15, 10, 2, 12, 4]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 60 ft.
  passive_perception: 11
  traits: [Echolocation, Keen Hearing, Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 4
      reach: 0
      targets: one target in its space
      damage: 2d4 piercing
      or: { damage: 1d4 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Beetles
  plural: swarms of beetles
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/2
  environments: [desert, dungeon]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 5d8
  speed: 20 ft., burrow 5 ft., climb 20 ft.
  abilities: [3, 13, 10, 1, 7, 1]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 8
  traits: [Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 3
      reach: 0
      targets: one target in its space
      damage: 4d4 piercing
      or: { damage: 2d4 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Centipedes
  plural: swarms of centipedes
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/2
  environments: [swamp]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 5d8
  speed: 20 ft., climb 20 ft.
  abilities: [3, 13, 10, 1, 7, 1]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 8
  traits: [Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 3
      reach: 0
      targets: one target in its space
      damage: 4d4 piercing
      or: { damage: 2d4 piercing, when: once the swarm is down to half HP, bloodied: yes }
      text: A target taken to 0 HP is stable, but poisoned and paralyzed for 1 hour, even if healed.

- name: Swarm of Insects
  plural: swarms of insects
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/2
  environments: [swamp, urban]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 5d8
  speed: 20 ft., climb 20 ft.
  abilities: [3, 13, 10, 1, 7, 1]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 8
  traits: [Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 3
      reach: 0
      targets: one target in its space
      damage: 4d4 piercing
      or: { damage: 2d4 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Poisonous Snakes
  plural: swarms of poisonous snakes
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 2
  environments: [desert, swamp]
  ac: 14
  hp: 36
  hit_dice: 8d8
  speed: 30 ft., swim 30 ft.
  abilities: [8, 18, 11, 1, 10, 3]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 10
  traits: [Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 6
      reach: 0
      targets: one target in its space
      damage: 2d6 piercing
      or: { damage: 1d6 piercing, when: once the swarm is down to half HP, bloodied: yes }
      save: { dc: 10, ability: con, damage: 4d6 poison, half: yes }

- name: Swarm of Quippers
  plural: swarms of quippers
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1
  environments: [aquatic]
  ac: 13
  hp: 28
  hit_dice: 8d8 - 8
  speed: 0 ft., swim 40 ft.
  abilities: [13, 16, 9, 1, 7, 2]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: darkvision 60 ft.
  passive_perception: 8
  traits: [Blood Frenzy, Swarm, Water Breathing]
  actions:
    - name: Bites
      attack: melee
      to_hit: 5
      reach: 0
      targets: one target in its space
      damage: 4d6 piercing
      or: { damage: 2d6 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Rats
  plural: swarms of rats
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, swamp, urban]
  ac: 10
  hp: 24
  hit_dice: 7d8 - 7
  speed: 30 ft.
  abilities: [9, 11, 9, 2, 10, 3]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: darkvision 30 ft.
  passive_perception: 10
  traits: [Keen Smell, Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 2
      reach: 0
      targets: one target in its space
      damage: 2d6 piercing
      or: { damage: 1d6 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Ravens
  plural: swarms of ravens
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/4
  environments: [hill, urban]
  ac: 12
  hp: 24
  hit_dice: 7d8 - 7
  speed: 10 ft., fly 50 ft.
  abilities: [6, 14, 8, 3, 12, 6]
  skills: { perception: 5 }
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  passive_perception: 15
  traits: [Swarm]
  actions:
    - name: Beaks
      attack: melee
      to_hit: 4
      reach: 5
      targets: one target in its space
      damage: 2d6 piercing
      or: { damage: 1d6 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Spiders
  plural: swarms of spiders
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/2
  environments: [dungeon, forest]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 5d8
  speed: 20 ft., climb 20 ft.
  abilities: [3, 13, 10, 1, 7, 1]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 8
  traits: [Spider Climb, Swarm, Web Sense, Web Walker]
  actions:
    - name: Bites
      attack: melee
      to_hit: 3
      reach: 0
      targets: one target in its space
      damage: 4d4 piercing
      or: { damage: 2d4 piercing, when: once the swarm is down to half HP, bloodied: yes }

- name: Swarm of Wasps
  plural: swarms of wasps
  size: medium
  type: beast
  tags: [swarm]
  alignment: unaligned
  cr: 1/2
  environments: [forest, grassland]
  ac: 12
  armour: natural armour
  hp: 22
  hit_dice: 5d8
  speed: 5 ft., fly 30 ft.
  abilities: [3, 13, 10, 1, 7, 1]
  resistant: [bludgeoning, piercing, slashing]
  immune_conditions: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: blindsight 10 ft.
  passive_perception: 8
  traits: [Swarm]
  actions:
    - name: Bites
      attack: melee
      to_hit: 3
      reach: 0
      targets: one target in its space
      damage: 4d4 piercing
      or: { damage: 2d4 piercing, when: once the swarm is down to half HP, bloodied: yes }
