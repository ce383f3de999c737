- name: Aboleth
  size: large
  type: aberration
  alignment: lawful evil
  cr: 10
  environments: [aquatic, dungeon, swamp]
  ac: 17
  armour: natural armour
  hp: 135
  hit_dice: 18d10 + 36
  speed: 10 ft., swim 40 ft.
  abilities: [21, 9, 15, 18, 15, 18]
  saves: { con: 6, int: 8, wis: 6 }
  skills: { history: 12, perception: 10 }
  senses: darkvision 120 ft.
  passive_perception: 20
  languages: Deep Speech, telepathy 120 ft.
  traits:
    - Amphibious
    - name: Mucous Cloud
      only: underwater
      targets: a creature that touches it, or hits it in melee from within 5 ft.
      save: { dc: 14, ability: con, fail: "diseased for 1d4 hours, able to breathe only underwater" }
    - { name: Probing Telepathy, text: Learns the greatest desires of any creature in sight that speaks to it by telepathy. }
  actions:
    - { name: Multiattack, makes: [[Tentacle, Tentacle, Tentacle]] }
    - name: Tentacle
      attack: melee
      to_hit: 9
      reach: 10
      damage: 2d6 + 5 bludgeoning
      save: { dc: 14, ability: con, fail: diseased }
      text: For 1 minute the disease does nothing, and any magic that cures disease ends it. From then on, the victim regains HP only underwater, and out of water takes 1d12 acid for each 10 minutes that its skin goes unwetted. The only cure then is {spell heal} or another disease-curing spell of level 6 or more.
    - { name: Tail, attack: melee, to_hit: 9, reach: 10, damage: 3d6 + 5 bludgeoning }
    - name: Enslave
      uses: 3/day
      targets: one creature it sees within 30 ft.
      save: { dc: 14, ability: wis, conditions: charmed, fail: until the aboleth dies or they are on different planes }
      text: Magical. The victim is under its control, has no reactions, and shares telepathy with it at any distance. It saves again whenever it takes damage, and once in 24 hours if 1 mile or more away.
  legendary:
    - Detect
    - { name: Tail Swipe, makes: [[Tail]] }
    - name: Psychic Drain
      needs: charmed
      cost: 2
      targets: one creature it has charmed
      damage: 3d6 psychic
      text: The aboleth heals by the damage taken.

- name: Acolyte
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1/4
  environments: [urban]
  ac: 10
  hp: 9
  hit_dice: 2d8
  speed: 30 ft.
  abilities: [10, 10, 10, 10, 14, 11]
  skills: { medicine: 4, religion: 2 }
  passive_perception: 12
  languages: any one language (usually Common)
  spellcasting:
    ability: wis
    level: 1
    dc: 12
    to_hit: 4
    slots: [3]
    spells: [light, sacred flame, thaumaturgy, bless, cure wounds, sanctuary]
  actions:
    - { name: Club, attack: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning }

- name: Air Elemental
  size: large
  type: elemental
  alignment: neutral
  cr: 5
  environments: [coastal, desert, grassland, mountain]
  ac: 15
  hp: 90
  hit_dice: 12d10 + 24
  speed: 0 ft., fly 90 ft. (hover)
  abilities: [14, 20, 14, 6, 10, 6]
  resistant: [lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Auran
  traits:
    - { name: Air Form, text: Can enter and stay in an enemy's space. Fits through a 1-inch gap without squeezing. }
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 8, reach: 5, damage: 2d8 + 5 bludgeoning }
    - name: Whirlwind
      affects: all
      recharge: 4-6
      targets: each creature in its space
      save: { dc: 13, ability: str, damage: 3d8 + 2 bludgeoning, half: yes, conditions: prone, fail: ", flung up to 20 ft. in a random direction" }
      text: One flung into an object, such as a wall or floor, takes 1d6 bludgeoning per 10 ft. flown. A creature in the way makes a DC 13 Dex save, or takes the same damage and falls prone.

- name: Androsphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  cr: 17
  environments: [desert, dungeon]
  ac: 17
  armour: natural armour
  hp: 199
  hit_dice: 19d10 + 95
  speed: 40 ft., fly 60 ft.
  abilities: [22, 10, 20, 16, 18, 23]
  saves: { dex: 6, con: 11, int: 9, wis: 10 }
  skills: { arcana: 9, perception: 10, religion: 15 }
  immune: [psychic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, frightened]
  senses: truesight 120 ft.
  passive_perception: 20
  languages: Common, Sphinx
  traits:
    - name: Inscrutable
      text: Nothing can read its thoughts or emotions, and divination spells work on it only if it allows. Insight into its intent or sincerity has disadvantage.
    - Magic Weapons
  spellcasting:
    ability: wis
    level: 12
    dc: 18
    to_hit: 10
    slots: [4, 3, 3, 3, 2, 1]
    spells: [sacred flame, spare the dying, thaumaturgy, command, detect evil and good, detect magic, lesser restoration, zone of truth, dispel magic, tongues, banishment, freedom of movement, flame strike, greater restoration, heroes' feast]
    text: Needs no material components.
  actions:
    - { name: Multiattack, makes: [[Claw, Claw]] }
    - { name: Claw, attack: melee, to_hit: 12, reach: 5, damage: 2d10 + 6 slashing }
    - name: Roar
      uses: 3/day
      text: Magical. Each use is the next of the three roars below, starting over after a long rest.
    - name: First Roar
      affects: all
      repeats: yes
      lasts: 1 minute
      nth: 1
      shares: Roar
      targets: all who hear it within 500 ft.
      save: { dc: 18, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.
    - name: Second Roar
      affects: all
      repeats: yes
      lasts: 1 minute
      nth: 2
      shares: Roar
      targets: all who hear it within 500 ft.
      save: { dc: 18, ability: wis, conditions: [deafened, frightened, paralyzed], fail: for 1 minute }
      text: The paralysis lasts only while it is frightened. A victim saves again as each of its turns ends.
    - name: Third Roar
      affects: all
      nth: 3
      shares: Roar
      targets: all who hear it within 500 ft.
      save: { dc: 18, ability: con, damage: 8d10 thunder, half: yes, conditions: prone }
  legendary:
    - { name: Claw Attack, makes: [[Claw]] }
    - name: Teleport
      cost: 2
      text: Magically moves, with its gear, to an empty space it sees within 120 ft.
    - name: Cast a Spell
      casts: spell
      cost: 3
      text: Casts one of its spells, spending a slot as usual.

- name: Animated Armor
  aliases: [Animated Armour]
  plural: suits of animated armor
  size: medium
  type: construct
  alignment: unaligned
  cr: 1
  environments: [dungeon, urban]
  ac: 18
  armour: natural armour
  hp: 33
  hit_dice: 6d8 + 6
  speed: 25 ft.
  abilities: [14, 11, 13, 1, 3, 1]
  immune: [poison, psychic]
  immune_conditions: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 6
  traits:
    - name: Antimagic Susceptibility
      text: Incapacitated inside an {spell antimagic field}. If {spell dispel magic} targets it, it makes a Con save against the caster's DC or is unconscious for 1 minute.
    - name: False Appearance
      text: While still, it cannot be told from an ordinary suit of armour.
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning }

- name: Ankheg
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 2
  environments: [desert, forest, grassland]
  ac: 14
  armour: natural armour, 11 while prone
  hp: 39
  hit_dice: 6d10 + 6
  speed: 30 ft., burrow 10 ft.
  abilities: [17, 11, 13, 1, 13, 6]
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive_perception: 11
  actions:
    - name: Bite
      attack: melee
      to_hit: 5
      reach: 5
      damage: [2d6 + 3 slashing, 1d6 acid]
      conditions: grappled
      escape: 13
      text: Grapples only a Large or smaller creature. While it holds one, it bites no other, and has advantage to bite that one.
    - name: Acid Spray
      affects: all
      recharge: 6
      targets: 30 by 5 ft. line
      save: { dc: 13, ability: dex, damage: 3d6 acid, half: yes }
      text: Not while it is grappling.

- name: Ape
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [forest]
  ac: 12
  hp: 19
  hit_dice: 3d8 + 6
  speed: 30 ft., climb 30 ft.
  abilities: [16, 14, 14, 6, 12, 7]
  skills: { athletics: 5, perception: 3 }
  passive_perception: 13
  actions:
    - { name: Multiattack, makes: [[Fist, Fist]] }
    - { name: Fist, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 bludgeoning }
    - { name: Rock, attack: ranged, to_hit: 5, range: 25/50, damage: 1d6 + 3 bludgeoning }

- name: Archmage
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 12
  environments: [coastal, dungeon, forest, urban]
  ac: 12
  armour: 15 with mage armor
  hp: 99
  hit_dice: 18d8 + 18
  speed: 30 ft.
  abilities: [10, 14, 12, 20, 15, 16]
  saves: { int: 9, wis: 6 }
  skills: { arcana: 13, history: 13 }
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  passive_perception: 12
  languages: any six languages
  traits:
    - Magic Resistance
    - name: Spell Damage Resistance
      text: Resists all damage from spells. Its other resistances come from {spell stoneskin}, and last only as long as that does.
  spellcasting:
    ability: int
    level: 18
    dc: 17
    to_hit: 9
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    at_will: [disguise self, invisibility]
    spells: [fire bolt, light, mage hand, prestidigitation, shocking grasp, detect magic, identify, mage armor, magic missile, detect thoughts, mirror image, misty step, counterspell, fly, lightning bolt, banishment, fire shield, stoneskin, cone of cold, scrying, wall of force, globe of invulnerability, teleport, mind blank, time stop]
    text: Before a fight, it casts {spell mage armor}, {spell stoneskin} and {spell mind blank} on itself.
  actions:
    - { name: Dagger, attack: melee or ranged, to_hit: 6, reach: 5, range: 20/60, damage: 1d4 + 2 piercing }

- name: Assassin
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-good alignment
  cr: 8
  environments: [desert, urban]
  ac: 15
  armour: studded leather
  hp: 78
  hit_dice: 12d8 + 24
  speed: 30 ft.
  abilities: [11, 16, 14, 13, 11, 10]
  saves: { dex: 6, int: 4 }
  skills: { acrobatics: 6, deception: 3, perception: 3, stealth: 9 }
  resistant: [poison]
  passive_perception: 13
  languages: Thieves' cant plus any two languages
  traits:
    - name: Assassinate
      text: On its first turn, advantage to hit anyone yet to take a turn. Its hits on a surprised creature are always critical.
    - name: Evasion
      text: Where a Dex save would halve damage, it takes none on a success and half on a failure.
    - name: Sneak Attack
      adds_to: weapon
      extra: 4d6
      uses: 1/turn
      text: A weapon hit deals 4d6 more if it had advantage, or if it had no disadvantage and one of its allies, not incapacitated, is within 5 ft. of the target.
  actions:
    - { name: Multiattack, makes: [[Shortsword, Shortsword]] }
    - name: Shortsword
      attack: melee
      to_hit: 6
      reach: 5
      damage: 1d6 + 3 piercing
      save: { dc: 15, ability: con, damage: 7d6 poison, half: yes }
    - name: Light Crossbow
      attack: ranged
      to_hit: 6
      range: 80/320
      damage: 1d8 + 3 piercing
      save: { dc: 15, ability: con, damage: 7d6 poison, half: yes }

- name: Awakened Shrub
  size: small
  type: plant
  alignment: unaligned
  cr: 0
  environments: [forest]
  ac: 9
  hp: 10
  hit_dice: 3d6
  speed: 20 ft.
  abilities: [3, 8, 11, 10, 10, 6]
  vulnerable: [fire]
  resistant: [piercing]
  passive_perception: 10
  languages: one language known by its creator
  traits:
    - name: False Appearance
      text: While still, it cannot be told from an ordinary shrub.
  actions:
    - { name: Rake, attack: melee, to_hit: 1, reach: 5, damage: 1d4 - 1 slashing }

- name: Awakened Tree
  size: huge
  type: plant
  alignment: unaligned
  cr: 2
  environments: [forest, swamp]
  ac: 13
  armour: natural armour
  hp: 59
  hit_dice: 7d12 + 14
  speed: 20 ft.
  abilities: [19, 6, 15, 10, 10, 7]
  vulnerable: [fire]
  resistant: [bludgeoning, piercing]
  passive_perception: 10
  languages: one language known by its creator
  traits:
    - name: False Appearance
      text: While still, it cannot be told from an ordinary tree.
  actions:
    - { name: Slam, attack: melee, to_hit: 6, reach: 10, damage: 3d6 + 4 bludgeoning }

- name: Axe Beak
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [desert, grassland, hill]
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed: 50 ft.
  abilities: [14, 12, 12, 2, 10, 5]
  passive_perception: 10
  actions:
    - { name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1d8 + 2 slashing }

- name: Azer
  size: medium
  type: elemental
  alignment: lawful neutral
  cr: 2
  environments: [dungeon, mountain]
  ac: 17
  armour: natural armour, shield
  hp: 39
  hit_dice: 6d8 + 12
  speed: 30 ft.
  abilities: [17, 12, 15, 12, 13, 10]
  saves: { con: 4 }
  immune: [fire, poison]
  immune_conditions: [poisoned]
  passive_perception: 11
  languages: Ignan
  traits:
    - name: Heated Body
      targets: a creature that touches it, or hits it in melee from within 5 ft.
      damage: 1d10 fire
    - name: Heated Weapons
      text: Its metal melee weapons deal an extra 1d6 fire, already counted below.
    - name: Illumination
      text: Gives bright light for 10 ft., and dim for 10 ft. more.
  actions:
    - name: Warhammer
      attack: melee
      to_hit: 5
      reach: 5
      damage: [1d8 + 3 bludgeoning, 1d6 fire]
      or: { damage: [1d10 + 3 bludgeoning, 1d6 fire], when: in two hands }
