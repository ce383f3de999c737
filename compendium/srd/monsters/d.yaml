- name: Darkmantle
  size: small
  type: monstrosity
  alignment: unaligned
  cr: 1/2
  environments: [dungeon]
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  speed: 10 ft., fly 30 ft.
  abilities: [16, 12, 13, 2, 10, 5]
  skills: { stealth: 3 }
  senses: blindsight 60 ft.
  passive_perception: 10
  traits:
    - Echolocation
    - name: False Appearance
      text: While still, it cannot be told from a stalactite, a stalagmite or the like.
  actions:
    - name: Crush
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d6 + 3 bludgeoning
      text: Attaches to the target. If it had advantage and the target is Medium or smaller, it wraps the head, and the target is blinded and cannot breathe until it comes off. While attached, it attacks only that target, with advantage, and rides along at speed 0, which no bonus raises. It lets go for 5 ft. of movement; anyone can pull it off with a DC 13 Str check, as an action.
    - name: Darkness Aura
      uses: 1/day
      text: Magical darkness fills 15 ft. around it, round corners too, and follows it while it concentrates, up to 10 minutes. Darkvision and natural light fail there. It dispels any spell of level 2 or less whose light it overlaps.

- name: Death Dog
  size: medium
  type: monstrosity
  alignment: neutral evil
  cr: 1
  environments: [desert, grassland]
  ac: 12
  hp: 39
  hit_dice: 6d8 + 12
  speed: 40 ft.
  abilities: [15, 14, 14, 3, 13, 6]
  skills: { perception: 5, stealth: 4 }
  senses: darkvision 120 ft.
  passive_perception: 15
  traits:
    - name: Two-Headed
      text: Advantage on Perception, and on saves against the blinded, charmed, deafened, frightened, stunned and unconscious conditions.
  actions:
    - { name: Multiattack, makes: [[Bite, Bite]] }
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 piercing
      save: { dc: 12, ability: con, conditions: poisoned, fail: by a disease until cured }
      text: The victim saves again every 24 hours. Each failure takes 1d10 off its HP maximum until the cure, and it dies at a maximum of 0.

- name: Deep Gnome
  aliases: [Svirfneblin]
  size: small
  type: humanoid
  tags: [gnome]
  alignment: neutral good
  cr: 1/2
  ac: 15
  armour: chain shirt
  hp: 16
  hit_dice: 3d6 + 6
  speed: 20 ft.
  abilities: [15, 14, 14, 12, 10, 9]
  skills: { investigation: 3, perception: 2, stealth: 4 }
  senses: darkvision 120 ft.
  passive_perception: 12
  languages: Gnomish, Terran, Undercommon
  traits:
    - Stone Camouflage
    - name: Gnome Cunning
      text: Advantage on Int, Wis and Cha saves against magic.
  spellcasting:
    innate: yes
    ability: int
    dc: 11
    at_will: [nondetection]
    daily: { 1: [blindness/deafness, blur, disguise self] }
    text: Needs no material components. Casts {spell nondetection} only on itself.
  actions:
    - { name: War Pick, attack: melee, to_hit: 4, reach: 5, damage: 1d8 + 2 piercing }
    - name: Poisoned Dart
      repeats: yes
      lasts: 1 minute
      attack: ranged
      to_hit: 4
      range: 30/120
      damage: 1d4 + 2 piercing
      save: { dc: 12, ability: con, conditions: poisoned, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: Deer
  plural: deer
  size: medium
  type: beast
  alignment: unaligned
  cr: 0
  ac: 13
  hp: 4
  hit_dice: 1d8
  speed: 50 ft.
  abilities: [11, 16, 11, 2, 14, 5]
  passive_perception: 12
  actions:
    - { name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1d4 piercing }

- name: Deva
  size: medium
  type: celestial
  alignment: lawful good
  cr: 10
  environments: [urban]
  ac: 17
  armour: natural armour
  hp: 136
  hit_dice: 16d8 + 64
  speed: 30 ft., fly 90 ft.
  abilities: [18, 18, 18, 17, 20, 20]
  saves: { wis: 9, cha: 9 }
  skills: { insight: 9, perception: 9 }
  resistant: [radiant, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, exhaustion, frightened]
  senses: darkvision 120 ft.
  passive_perception: 19
  languages: all, telepathy 120 ft.
  traits:
    - name: Angelic Weapons
      text: Its weapon attacks count as magical and deal an extra 4d8 radiant, already counted below.
    - Magic Resistance
  spellcasting:
    innate: yes
    ability: cha
    dc: 17
    at_will: [detect evil and good]
    daily: { 1: [commune, raise dead] }
    text: Needs only verbal components.
  actions:
    - { name: Multiattack, makes: [[Mace, Mace]] }
    - { name: Mace, attack: melee, to_hit: 8, reach: 5, damage: [1d6 + 4 bludgeoning, 4d8 radiant] }
    - name: Healing Touch
      uses: 3/day
      targets: another creature it touches
      heals: 4d8 + 2
      text: The magic also ends every curse, disease, poison, blindness and deafness on it.
    - name: Change Shape
      text: Magically becomes a humanoid or beast of CR 10 or less, or itself again, as it does on dying. Its gear merges or is worn, as it likes. It takes the form's AC, movement, Str, Dex and special senses in place of its own, and keeps the rest, speech included. It gains whatever else the form has, bar class features and legendary or lair actions.

- name: Dire Wolf
  plural: dire wolves
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [forest, hill, mountain]
  ac: 14
  armour: natural armour
  hp: 37
  hit_dice: 5d10 + 10
  speed: 50 ft.
  abilities: [17, 15, 15, 3, 12, 7]
  skills: { perception: 3, stealth: 4 }
  passive_perception: 13
  traits: [Keen Hearing and Smell, Pack Tactics]
  actions:
    - name: Bite
      attack: melee
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 piercing
      save: { dc: 13, ability: str, conditions: prone }

- name: Djinni
  plural: djinn
  size: large
  type: elemental
  alignment: chaotic good
  cr: 11
  environments: [coastal, desert]
  ac: 17
  armour: natural armour
  hp: 161
  hit_dice: 14d10 + 84
  speed: 30 ft., fly 90 ft.
  abilities: [21, 15, 22, 15, 16, 20]
  saves: { dex: 6, wis: 7, cha: 9 }
  immune: [lightning, thunder]
  senses: darkvision 120 ft.
  passive_perception: 13
  languages: Auran
  traits:
    - name: Elemental Demise
      text: On dying it blows away as warm air, and only its gear is left.
  spellcasting:
    innate: yes
    ability: cha
    dc: 17
    to_hit: 9
    at_will: [detect evil and good, detect magic, thunderwave]
    daily: { 3: [create food and water, tongues, wind walk], 1: [conjure elemental, creation, gaseous form, invisibility, major image, plane shift] }
    text: Needs no material components. Its {spell create food and water} can make wine instead of water, and its {spell conjure elemental} brings only an {monster air elemental}.
  actions:
    - { name: Multiattack, makes: [[Scimitar, Scimitar, Scimitar]] }
    - name: Scimitar
      attack: melee
      to_hit: 9
      reach: 5
      damage: [2d6 + 5 slashing, 1d6 lightning]
      or: { damage: [2d6 + 5 slashing, 1d6 thunder], when: if it prefers }
    - name: Create Whirlwind
      affects: all
      targets: any other creature that enters the whirlwind
      save: { dc: 18, ability: str, conditions: restrained }
      text: The magical whirlwind, 5 ft. in radius and 30 ft. tall, forms at a point it sees within 120 ft., and lasts while it concentrates and keeps it in sight. As an action, it moves the whirlwind and its captives up to 60 ft. A DC 18 Str check, as an action by a captive or a helper, frees the captive to the nearest space outside.

- name: Doppelganger
  size: medium
  type: monstrosity
  tags: [shapechanger]
  alignment: neutral
  cr: 3
  environments: [dungeon, urban]
  ac: 14
  hp: 52
  hit_dice: 8d8 + 16
  speed: 30 ft.
  abilities: [11, 18, 14, 11, 12, 14]
  skills: { deception: 6, insight: 3 }
  immune_conditions: [charmed]
  senses: darkvision 60 ft.
  passive_perception: 11
  languages: Common
  traits:
    - name: Shapechanger
      text: As an action, becomes any Small or Medium humanoid it has seen, or itself again, as it does on dying. Of its figures, only size changes. Its gear stays as it is.
    - { name: Ambusher, text: Advantage to hit a creature it has surprised. }
    - name: Surprise Attack
      adds_to: weapon
      extra: 3d6
      text: In a fight's first round, its hits on a creature it surprised deal 3d6 more.
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 6, reach: 5, damage: 1d6 + 4 bludgeoning }
    - name: Read Thoughts
      text: Magically reads one creature's surface thoughts within 60 ft., for as long as it concentrates and the creature stays in range. Meanwhile it has advantage on Insight, Deception, Intimidation and Persuasion against that creature. Blocked by thin lead, 2 inches of metal, 2 ft. of stone, or 3 ft. of wood or earth.

- name: Draft Horse
  aliases: [Draught Horse]
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  ac: 10
  hp: 19
  hit_dice: 3d10 + 3
  speed: 40 ft.
  abilities: [18, 10, 12, 2, 11, 7]
  passive_perception: 10
  actions:
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 2d4 + 4 bludgeoning }

- name: Dragon Turtle
  size: gargantuan
  type: dragon
  alignment: neutral
  cr: 17
  environments: [aquatic, coastal]
  ac: 20
  armour: natural armour
  hp: 341
  hit_dice: 22d20 + 110
  speed: 20 ft., swim 40 ft.
  abilities: [25, 10, 20, 10, 12, 12]
  saves: { dex: 6, con: 11, wis: 7 }
  resistant: [fire]
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Aquan, Draconic
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw], [Bite, Tail]] }
    - { name: Bite, attack: melee, to_hit: 13, reach: 15, damage: 3d12 + 7 piercing }
    - { name: Claw, attack: melee, to_hit: 13, reach: 10, damage: 2d8 + 7 slashing }
    - name: Tail
      attack: melee
      to_hit: 13
      reach: 15
      damage: 3d12 + 7 bludgeoning
      save: { dc: 20, ability: str, conditions: prone, fail: and pushed up to 10 ft. away }
    - name: Steam Breath
      affects: all
      recharge: 5-6
      targets: 60 ft. cone
      save: { dc: 18, ability: con, damage: 15d6 fire, half: yes }
      text: Being underwater gives no resistance to it.

- name: Dretch
  size: small
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 1/4
  environments: [dungeon, urban]
  ac: 11
  armour: natural armour
  hp: 18
  hit_dice: 4d6 + 4
  speed: 20 ft.
  abilities: [11, 11, 12, 5, 8, 3]
  resistant: [cold, fire, lightning]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 9
  languages: Abyssal, telepathy 60 ft. (only to those who know Abyssal)
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1d6 piercing }
    - { name: Claws, attack: melee, to_hit: 2, reach: 5, damage: 2d4 slashing }
    - name: Fetid Cloud
      affects: all
      lasts: target's turn starts
      uses: 1/day
      targets: any creature that starts its turn in the cloud
      save: { dc: 11, ability: con, conditions: poisoned, fail: until its next turn starts }
      text: Meanwhile the victim has no reactions, and gets an action or a bonus action, not both. The cloud spreads 10 ft. from the dretch, round corners too, and lightly obscures. It lasts 1 minute, unless a strong wind clears it.

- name: Drider
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 6
  environments: [dungeon, forest]
  ac: 19
  armour: natural armour
  hp: 123
  hit_dice: 13d10 + 52
  speed: 30 ft., climb 30 ft.
  abilities: [16, 16, 18, 13, 14, 12]
  skills: { perception: 5, stealth: 9 }
  senses: darkvision 120 ft.
  passive_perception: 15
  languages: Elvish, Undercommon
  traits:
    - { name: Fey Ancestry, text: Advantage on saves against being charmed. Immune to magical sleep. }
    - Spider Climb
    - Sunlight Sensitivity
    - Web Walker
  spellcasting:
    innate: yes
    ability: wis
    dc: 13
    at_will: [dancing lights]
    daily: { 1: [darkness, faerie fire] }
    text: Needs no material components.
  actions:
    - name: Multiattack
      makes: [[Longsword, Longsword, Longsword], [Longsword, Longsword, Bite], [Longbow, Longbow, Longbow], [Longbow, Longbow, Bite]]
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: [1d4 piercing, 2d8 poison] }
    - name: Longsword
      attack: melee
      to_hit: 6
      reach: 5
      damage: 1d8 + 3 slashing
      or: { damage: 1d10 + 3 slashing, when: in two hands }
    - { name: Longbow, attack: ranged, to_hit: 6, range: 150/600, damage: [1d8 + 3 piercing, 1d8 poison] }

- name: Drow
  aliases: [Dark Elf]
  plural: drow
  size: medium
  type: humanoid
  tags: [elf]
  alignment: neutral evil
  cr: 1/4
  environments: [dungeon]
  ac: 15
  armour: chain shirt
  hp: 13
  hit_dice: 3d8
  speed: 30 ft.
  abilities: [10, 14, 10, 11, 11, 12]
  skills: { perception: 2, stealth: 4 }
  senses: darkvision 120 ft.
  passive_perception: 12
  languages: Elvish, Undercommon
  traits:
    - { name: Fey Ancestry, text: Advantage on saves against being charmed. Immune to magical sleep. }
    - Sunlight Sensitivity
  spellcasting:
    innate: yes
    ability: cha
    dc: 11
    at_will: [dancing lights]
    daily: { 1: [darkness, faerie fire] }
    text: Needs no material components.
  actions:
    - { name: Shortsword, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - name: Hand Crossbow
      attack: ranged
      to_hit: 4
      range: 30/120
      damage: 1d6 + 2 piercing
      save: { dc: 13, ability: con, conditions: poisoned, fail: for 1 hour }
      text: Failing by 5 or more also leaves the victim unconscious while the poison lasts, until it takes damage or someone shakes it, as an action.

- name: Druid
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 2
  environments: [forest, hill, swamp]
  ac: 11
  armour: 16 with barkskin
  hp: 27
  hit_dice: 5d8 + 5
  speed: 30 ft.
  abilities: [10, 12, 13, 12, 15, 11]
  skills: { medicine: 4, nature: 3, perception: 4 }
  passive_perception: 14
  languages: Druidic plus any two languages
  spellcasting:
    ability: wis
    level: 4
    dc: 12
    to_hit: 4
    slots: [4, 3]
    spells: [druidcraft, produce flame, shillelagh, entangle, longstrider, speak with animals, thunderwave, animal messenger, barkskin]
  actions:
    - name: Quarterstaff
      attack: melee
      to_hit: 2
      reach: 5
      damage: 1d6 bludgeoning
      or: [{ damage: 1d8 bludgeoning, when: in two hands }, { damage: 1d8 + 2 bludgeoning, when: with shillelagh }]
      text: With {spell shillelagh}, it has +4 to hit.

- name: Dryad
  size: medium
  type: fey
  alignment: neutral
  cr: 1
  environments: [forest]
  ac: 11
  armour: 16 with barkskin
  hp: 22
  hit_dice: 5d8
  speed: 30 ft.
  abilities: [10, 12, 11, 14, 15, 18]
  skills: { perception: 4, stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Elvish, Sylvan
  traits:
    - Magic Resistance
    - name: Speak with Beasts and Plants
      text: Beasts and plants understand it, and it them.
    - name: Tree Stride
      uses: 1/turn
      text: On its turn, for 10 ft. of movement, it magically steps into a tree in reach and out of another within 60 ft. of that one, to an empty space within 5 ft. Each tree must be alive, and Large or larger.
  spellcasting:
    innate: yes
    ability: cha
    dc: 14
    at_will: [druidcraft]
    daily: { 3: [entangle, goodberry], 1: [barkskin, pass without trace, shillelagh] }
    text: Needs no material components.
  actions:
    - name: Club
      attack: melee
      to_hit: 2
      reach: 5
      damage: 1d4 bludgeoning
      or: { damage: 1d8 + 4 bludgeoning, when: with shillelagh }
      text: With {spell shillelagh}, it has +6 to hit.
    - name: Fey Charm
      once: yes
      targets: one humanoid or beast within 30 ft., if each sees the other
      save: { dc: 14, ability: wis, conditions: charmed, fail: for 24 hours }
      text: Magical. The victim is not controlled, but trusts, heeds and protects the dryad, and sees all it asks or does in the best light. It saves again whenever the dryad or its allies harm it. The charm ends early if the dryad dies, is on another plane, or drops it as a bonus action. One that saves is immune to this dryad's charm for 24 hours. The dryad can charm at most one humanoid and three beasts at once.

- name: Duergar
  aliases: [Gray Dwarf, Grey Dwarf]
  plural: duergar
  size: medium
  type: humanoid
  tags: [dwarf]
  alignment: lawful evil
  cr: 1
  environments: [dungeon, mountain]
  ac: 16
  armour: scale mail, shield
  hp: 26
  hit_dice: 4d8 + 8
  speed: 25 ft.
  abilities: [14, 11, 14, 11, 10, 9]
  resistant: [poison]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: Dwarvish, Undercommon
  traits:
    - name: Duergar Resilience
      text: Advantage on saves against spells, illusions and poison, and against being charmed or paralyzed.
    - Sunlight Sensitivity
  actions:
    - name: Enlarge
      uses: 1/short rest
      text: For 1 minute, magic makes it Large, gear and all, or as big as there is room for. It has advantage on Str checks and saves, and its Str weapons roll double damage dice, as given below.
    - name: War Pick
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 piercing
      or: { damage: 2d8 + 2 piercing, when: while enlarged }
    - name: Javelin
      attack: melee or ranged
      to_hit: 4
      reach: 5
      range: 30/120
      damage: 1d6 + 2 piercing
      or: { damage: 2d6 + 2 piercing, when: while enlarged }
    - name: Invisibility
      uses: 1/short rest
      text: Magic makes it and its gear invisible while it concentrates, up to 1 hour. Attacking, casting a spell or using Enlarge ends it.

- name: Dust Mephit
  size: small
  type: elemental
  alignment: neutral evil
  cr: 1/2
  environments: [desert]
  ac: 12
  hp: 17
  hit_dice: 5d6
  speed: 30 ft., fly 30 ft.
  abilities: [5, 14, 10, 9, 11, 10]
  skills: { perception: 2, stealth: 4 }
  vulnerable: [fire]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: Auran, Terran
  traits:
    - name: Death Burst
      targets: all within 5 ft. when it dies
      save: { dc: 10, ability: con, conditions: blinded, fail: for 1 minute }
      text: A victim saves again on each of its turns.
  spellcasting:
    innate: yes
    ability: cha
    daily: { 1: [sleep] }
    text: Needs no material components.
  actions:
    - { name: Claws, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 slashing }
    - name: Blinding Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      recharge: 6
      targets: 15 ft. cone
      save: { dc: 10, ability: dex, conditions: blinded, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.
