- name: Camel
  size: large
  type: beast
  alignment: unaligned
  cr: 1/8
  ac: 9
  hp: 15
  hit_dice: 2d10 + 4
  speed: 50 ft.
  abilities: [16, 8, 14, 2, 8, 5]
  passive_perception: 9
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d4 bludgeoning }

- name: Cat
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed: 40 ft., climb 30 ft.
  abilities: [3, 15, 10, 3, 12, 7]
  skills: { perception: 3, stealth: 4 }
  passive_perception: 13
  traits: [Keen Smell]
  actions:
    - { name: Claws, attack: melee, to_hit: 0, reach: 5, damage: 1 slashing }

- name: Centaur
  size: large
  type: monstrosity
  alignment: neutral good
  cr: 2
  environments: [forest, grassland]
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed: 50 ft.
  abilities: [18, 14, 14, 9, 13, 11]
  skills: { athletics: 6, perception: 3, survival: 3 }
  passive_perception: 13
  languages: Elvish, Sylvan
  traits:
    - { name: Charge, text: A Pike hit after moving 30 ft. or more straight at the target that turn deals an extra 3d6 piercing., adds_to: Pike, extra: 3d6 }
  actions:
    - { name: Multiattack, makes: [[Pike, Hooves], [Longbow, Longbow]] }
    - { name: Pike, attack: melee, to_hit: 6, reach: 10, damage: 1d10 + 4 piercing }
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 bludgeoning }
    - { name: Longbow, attack: ranged, to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing }

- name: Chain Devil
  aliases: [Kyton]
  size: medium
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 8
  environments: [dungeon, urban]
  ac: 16
  armour: natural armour
  hp: 85
  hit_dice: 10d8 + 40
  speed: 30 ft.
  abilities: [18, 15, 18, 11, 12, 14]
  saves: { con: 7, wis: 4, cha: 5 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Infernal, telepathy 120 ft.
  traits: [Devil's Sight, Magic Resistance]
  actions:
    - { name: Multiattack, makes: [[Chain, Chain]], text: One more Chain for each animated chain that is not grappling. }
    - name: Chain
      attack: melee
      to_hit: 8
      reach: 10
      damage: 2d6 + 4 slashing
      conditions: [grappled, restrained]
      escape: 14
      text: While held, the target is restrained and takes 2d6 piercing as each of its turns starts. The devil holds one creature at a time; any other takes only the slashing.
    - name: Animate Chains
      uses: 1/short rest
      text: Magically takes control of up to four chains it sees within 60 ft. that nobody wears or carries. Each is an object with AC 20 and 20 HP, resists piercing, and is immune to psychic and thunder. Each adds a Chain attack to its Multiattack and can grapple one creature, making no attacks while it does. A chain falls still at 0 HP, or if the devil is incapacitated or dies.
  reactions:
    - name: Unnerving Mask
      targets: a creature that starts its turn within 30 ft., if each sees the other
      save: { dc: 14, ability: wis, conditions: frightened, fail: until that turn ends }
      text: An illusion gives the devil the face of someone the target mourns or hates.

- name: Chimera
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 6
  environments: [coastal, grassland, hill, mountain]
  ac: 14
  armour: natural armour
  hp: 114
  hit_dice: 12d10 + 48
  speed: 30 ft., fly 60 ft.
  abilities: [19, 11, 19, 3, 14, 10]
  skills: { perception: 8 }
  senses: darkvision 60 ft.
  passive_perception: 18
  languages: understands Draconic but can't speak
  actions:
    - name: Multiattack
      makes: [[Bite, Horns, Claws], [Fire Breath, Horns, Claws], [Bite, Fire Breath, Claws]]
      text: The breath must be charged.
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 piercing }
    - { name: Horns, attack: melee, to_hit: 7, reach: 5, damage: 1d12 + 4 bludgeoning }
    - { name: Claws, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - { name: Fire Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 15, ability: dex, damage: 7d8 fire, half: yes }, affects: all }

- name: Chuul
  size: large
  type: aberration
  alignment: chaotic evil
  cr: 4
  environments: [aquatic, coastal, dungeon, swamp]
  ac: 16
  armour: natural armour
  hp: 93
  hit_dice: 11d10 + 33
  speed: 30 ft., swim 30 ft.
  abilities: [19, 10, 16, 5, 11, 5]
  skills: { perception: 4 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: understands Deep Speech but can't speak
  traits:
    - Amphibious
    - name: Sense Magic
      text: At will, as {spell detect magic} out to 120 ft. The sense itself is not magical.
  actions:
    - { name: Multiattack, makes: [[Pincer, Pincer], [Pincer, Pincer, Tentacles]], text: Tentacles only while it is grappling. }
    - name: Pincer
      attack: melee
      to_hit: 6
      reach: 10
      damage: 2d6 + 4 bludgeoning
      conditions: grappled
      escape: 14
      text: Grapples only Large or smaller creatures, and two at most.
    - name: Tentacles
      repeats: yes
      lasts: 1 minute
      needs: grappled
      targets: one creature it is grappling
      save: { dc: 13, ability: con, conditions: [poisoned, paralyzed], fail: for 1 minute }
      text: The paralysis ends with the poison. A victim saves again as each of its turns ends.

- name: Clay Golem
  size: large
  type: construct
  alignment: unaligned
  cr: 9
  environments: [dungeon, swamp, urban]
  ac: 14
  armour: natural armour
  hp: 133
  hit_dice: 14d10 + 56
  speed: 20 ft.
  abilities: [20, 9, 18, 3, 8, 1]
  immune: [acid, poison, psychic, nonmagical non-adamantine bludgeoning, nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 9
  languages: understands its creator's, but cannot speak
  traits:
    - name: Acid Absorption
      text: Acid does it no harm, and heals it by the damage rolled.
    - name: Berserk
      text: When it starts a turn at 60 HP or less, roll 1d6. On a 6 it is berserk until destroyed or back at full HP. Each turn it then attacks the nearest creature it sees or, if it can reach none, an object, by preference one smaller than itself.
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - name: Slam
      attack: melee
      to_hit: 8
      reach: 5
      damage: 2d10 + 5 bludgeoning
      save: { dc: 15, ability: con, fail: its HP maximum drops by the damage taken }
      text: The target dies at a maximum of 0. The loss lasts until {spell greater restoration} or other magic.
    - name: Haste
      recharge: 5-6
      text: Magical. Until its next turn ends, it has +2 AC, advantage on Dex saves, and Slam as a bonus action.

- name: Cloaker
  size: large
  type: aberration
  alignment: chaotic neutral
  cr: 8
  environments: [dungeon]
  ac: 14
  armour: natural armour
  hp: 78
  hit_dice: 12d10 + 12
  speed: 10 ft., fly 40 ft.
  abilities: [17, 15, 12, 13, 12, 14]
  skills: { stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 11
  languages: Deep Speech, Undercommon
  traits:
    - name: Damage Transfer
      text: While attached, it takes half of any damage, rounded down, and its victim takes the rest.
    - name: False Appearance
      text: While still, with its underside hidden, it cannot be told from a cloak of dark leather.
    - name: Light Sensitivity
      text: In bright light, disadvantage on attacks and on Perception by sight.
  actions:
    - { name: Multiattack, makes: [[Bite, Tail]] }
    - name: Bite
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d6 + 3 piercing
      text: Attaches to a Large or smaller target. If it had advantage, it wraps the head, and the target is blinded and cannot breathe until it comes off. While attached, it bites only that target, with advantage. It lets go for 5 ft. of movement; anyone, the target too, can pull it off with a DC 16 Str check, as an action.
    - { name: Tail, attack: melee, to_hit: 6, reach: 10, damage: 1d8 + 3 slashing }
    - name: Moan
      affects: all
      once: yes
      lasts: own turn ends
      targets: each non-aberration that hears it within 60 ft.
      save: { dc: 13, ability: wis, conditions: frightened, fail: until the cloaker's next turn ends }
      text: One that saves is immune to its moan for 24 hours.
    - name: Phantasms
      uses: 1/short rest
      text: Magic makes three illusory doubles that move with it. Bright light prevents this, and ends them. Roll at random for whether each attack or harmful spell aimed at it finds a double instead, unless the attacker cannot see or relies on other senses. A double has its AC and saves, and vanishes when hit or on failing a save against damage.

- name: Cloud Giant
  size: huge
  type: giant
  alignment: neutral good (50%) or neutral evil (50%)
  cr: 9
  environments: [grassland, hill, mountain]
  ac: 14
  armour: natural armour
  hp: 200
  hit_dice: 16d12 + 96
  speed: 40 ft.
  abilities: [27, 10, 22, 12, 16, 16]
  saves: { con: 10, wis: 7, cha: 7 }
  skills: { insight: 7, perception: 7 }
  passive_perception: 17
  languages: Common, Giant
  traits: [Keen Smell]
  spellcasting:
    innate: yes
    ability: cha
    at_will: [detect magic, fog cloud, light]
    daily: { 3: [feather fall, fly, misty step, telekinesis], 1: [control weather, gaseous form] }
    text: Needs no material components.
  actions:
    - { name: Multiattack, makes: [[Morningstar, Morningstar]] }
    - { name: Morningstar, attack: melee, to_hit: 12, reach: 10, damage: 3d8 + 8 piercing }
    - { name: Rock, attack: ranged, to_hit: 12, range: 60/240, damage: 4d10 + 8 bludgeoning }

- name: Cockatrice
  size: small
  type: monstrosity
  alignment: unaligned
  cr: 1/2
  environments: [grassland, hill]
  ac: 11
  hp: 27
  hit_dice: 6d6 + 6
  speed: 20 ft., fly 40 ft.
  abilities: [6, 12, 12, 2, 13, 5]
  senses: darkvision 60 ft.
  passive_perception: 11
  actions:
    - name: Bite
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d4 + 1 piercing
      save: { dc: 11, ability: con, conditions: restrained }
      text: "Magic is turning the victim to stone. It saves again as its next turn ends: success frees it, and failure leaves it petrified for 24 hours."

- name: Commoner
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 0
  environments: [urban]
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed: 30 ft.
  abilities: [10, 10, 10, 10, 10, 10]
  passive_perception: 10
  languages: any one language (usually Common)
  actions:
    - { name: Club, attack: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning }

- name: Constrictor Snake
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [aquatic, forest, swamp]
  ac: 12
  hp: 13
  hit_dice: 2d10 + 2
  speed: 30 ft., swim 30 ft.
  abilities: [15, 14, 12, 1, 10, 3]
  senses: blindsight 10 ft.
  passive_perception: 10
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - name: Constrict
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 bludgeoning
      conditions: [grappled, restrained]
      escape: 14
      text: Restrained while held. Meanwhile the snake constricts no other.

- name: Couatl
  size: medium
  type: celestial
  alignment: lawful good
  cr: 4
  environments: [desert, forest]
  ac: 19
  armour: natural armour
  hp: 97
  hit_dice: 13d8 + 39
  speed: 30 ft., fly 90 ft.
  abilities: [16, 20, 17, 18, 20, 18]
  saves: { con: 5, wis: 7, cha: 6 }
  resistant: [radiant]
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: truesight 120 ft.
  passive_perception: 15
  languages: all, telepathy 120 ft.
  traits:
    - Magic Weapons
    - name: Shielded Mind
      text: Nothing can scry on it, locate it, or read its thoughts or emotions.
  spellcasting:
    innate: yes
    ability: cha
    dc: 14
    at_will: [detect evil and good, detect magic, detect thoughts]
    daily: { 3: [bless, create food and water, cure wounds, lesser restoration, protection from poison, sanctuary, shield], 1: [dream, greater restoration, scrying] }
    text: Needs only verbal components.
  actions:
    - name: Bite
      attack: melee
      to_hit: 8
      reach: 5
      damage: 1d6 + 5 piercing
      save: { dc: 13, ability: con, conditions: [poisoned, unconscious], fail: for 24 hours }
      text: The victim wakes if the poison ends, or if someone shakes it, as an action.
    - name: Constrict
      attack: melee
      to_hit: 6
      reach: 10
      damage: 2d6 + 3 bludgeoning
      targets: one Medium or smaller creature
      conditions: [grappled, restrained]
      escape: 15
      text: Restrained while held. Meanwhile the couatl constricts no other.
    - name: Change Shape
      text: Magically becomes a humanoid or beast of CR 4 or less, or itself again, as it does on dying. Its gear merges or is worn, as it likes. It takes the form's AC, movement, Str, Dex and other actions in place of its own, and keeps the rest, speech included. It gains whatever else the form has, bar class features and legendary or lair actions. In a form that bites, it can use its own Bite.

- name: Crab
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [aquatic, coastal]
  ac: 11
  armour: natural armour
  hp: 2
  hit_dice: 1d4
  speed: 20 ft., swim 20 ft.
  abilities: [2, 11, 10, 1, 8, 2]
  skills: { stealth: 2 }
  senses: blindsight 30 ft.
  passive_perception: 9
  traits: [Amphibious]
  actions:
    - { name: Claw, attack: melee, to_hit: 0, reach: 5, damage: 1 bludgeoning }

- name: Crocodile
  size: large
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [aquatic, coastal, swamp]
  ac: 12
  armour: natural armour
  hp: 19
  hit_dice: 3d10 + 3
  speed: 20 ft., swim 30 ft.
  abilities: [15, 10, 13, 2, 10, 5]
  skills: { stealth: 2 }
  passive_perception: 10
  traits:
    - { name: Hold Breath, text: Up to 15 minutes. }
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d10 + 2 piercing
      conditions: [grappled, restrained]
      escape: 12
      text: Restrained while held. Meanwhile the crocodile bites no other.

- name: Cult Fanatic
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-good alignment
  cr: 2
  environments: [desert, dungeon, urban]
  ac: 13
  armour: leather armour
  hp: 33
  hit_dice: 6d8 + 6
  speed: 30 ft.
  abilities: [11, 14, 12, 10, 13, 14]
  skills: { deception: 4, persuasion: 4, religion: 2 }
  passive_perception: 11
  languages: any one language (usually Common)
  traits:
    - { name: Dark Devotion, text: Advantage on saves against being charmed or frightened. }
  spellcasting:
    ability: wis
    level: 4
    dc: 11
    to_hit: 3
    slots: [4, 3]
    spells: [light, sacred flame, thaumaturgy, command, inflict wounds, shield of faith, hold person, spiritual weapon]
  actions:
    - { name: Multiattack, makes: [[Dagger, Dagger]], text: Melee only. }
    - { name: Dagger, attack: melee or ranged, to_hit: 4, reach: 5, range: 20/60, damage: 1d4 + 2 piercing }

- name: Cultist
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-good alignment
  cr: 1/8
  environments: [desert, dungeon, swamp, urban]
  ac: 12
  armour: leather armour
  hp: 9
  hit_dice: 2d8
  speed: 30 ft.
  abilities: [11, 12, 10, 10, 11, 10]
  skills: { deception: 2, religion: 2 }
  passive_perception: 10
  languages: any one language (usually Common)
  traits:
    - { name: Dark Devotion, text: Advantage on saves against being charmed or frightened. }
  actions:
    - { name: Scimitar, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 slashing }
