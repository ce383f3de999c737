- name: Fire Elemental
  size: large
  type: elemental
  alignment: neutral
  cr: 5
  environments: [desert, urban]
  ac: 13
  hp: 102
  hit_dice: 12d10 + 36
  speed: 50 ft.
  abilities: [10, 17, 16, 6, 10, 7]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire, poison]
  immune_conditions: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Ignan
  traits:
    - name: Fire Form
      text: Fits through a 1-inch gap without squeezing, and can enter and stay in an enemy's space. The first time in a turn that it enters a creature's space, that creature takes 1d10 fire and burns, as from Touch. Touching it, or hitting it in melee from within 5 ft., costs 1d10 fire.
    - name: Illumination
      text: Bright light for 30 ft., and dim for 30 ft. more.
    - name: Water Susceptibility
      text: Takes 1 cold per 5 ft. moved in water, and per gallon thrown on it.
  actions:
    - { name: Multiattack, makes: [[Touch, Touch]] }
    - name: Touch
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d6 + 3 fire
      text: "A creature or flammable object burns: 1d10 fire as each of its turns starts, until someone spends an action to put it out."

- name: Fire Giant
  size: huge
  type: giant
  alignment: lawful evil
  cr: 9
  environments: [dungeon, mountain]
  ac: 18
  armour: plate
  hp: 162
  hit_dice: 13d12 + 78
  speed: 30 ft.
  abilities: [25, 9, 23, 10, 14, 13]
  saves: { dex: 3, con: 10, cha: 5 }
  skills: { athletics: 11, perception: 6 }
  immune: [fire]
  passive_perception: 16
  languages: Giant
  actions:
    - { name: Multiattack, makes: [[Greatsword, Greatsword]] }
    - { name: Greatsword, attack: melee, to_hit: 11, reach: 10, damage: 6d6 + 7 slashing }
    - { name: Rock, attack: ranged, to_hit: 11, range: 60/240, damage: 4d10 + 7 bludgeoning }

- name: Flesh Golem
  size: medium
  type: construct
  alignment: neutral
  cr: 5
  environments: [dungeon, urban]
  ac: 9
  hp: 93
  hit_dice: 11d8 + 44
  speed: 30 ft.
  abilities: [19, 9, 18, 6, 10, 5]
  immune: [lightning, poison, nonmagical non-adamantine bludgeoning, nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: understands its creator's languages but can't speak
  traits:
    - name: Berserk
      text: |-
        Roll 1d6 when it starts a turn at 40 HP or less: a 6 sends it berserk until destroyed or back at full HP. Each turn it then attacks the nearest creature in sight or, if it can reach none, an object (by preference a smaller one than itself).
        Its creator, if heard and within 60 ft., calms it with an action and a DC 15 Persuasion check. Further damage at 40 HP or less can set it off again.
    - { name: Aversion of Fire, text: Fire damage gives it disadvantage on attacks and checks until its next turn ends. }
    - Immutable Form
    - { name: Lightning Absorption, text: Lightning heals it by the damage that it would have dealt. }
    - Magic Resistance
    - Magic Weapons
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 bludgeoning }

- name: Flying Snake
  size: tiny
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [desert, forest, swamp]
  ac: 14
  hp: 5
  hit_dice: 2d4
  speed: 30 ft., fly 60 ft., swim 30 ft.
  abilities: [4, 18, 11, 2, 12, 5]
  senses: blindsight 10 ft.
  passive_perception: 11
  traits: [Flyby]
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: [1 piercing, 3d4 poison] }

- name: Flying Sword
  aliases: [Animated Sword]
  size: small
  type: construct
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, urban]
  ac: 17
  armour: natural armour
  hp: 17
  hit_dice: 5d6
  speed: 0 ft., fly 50 ft. (hover)
  abilities: [12, 15, 11, 1, 5, 1]
  saves: { dex: 4 }
  immune: [poison, psychic]
  immune_conditions: [blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 7
  traits:
    - name: Antimagic Susceptibility
      text: Incapacitated inside an {spell antimagic field}. Against {spell dispel magic}, it makes a Con save at the caster's DC or is unconscious for 1 minute.
    - { name: False Appearance, text: Passes for an ordinary sword while still and not flying. }
  actions:
    - { name: Longsword, attack: melee, to_hit: 3, reach: 5, damage: 1d8 + 1 slashing }

- name: Frog
  aliases: [Toad]
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  xp: 0
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed: 20 ft., swim 20 ft.
  abilities: [1, 13, 8, 1, 8, 3]
  skills: { perception: 1, stealth: 3 }
  senses: darkvision 30 ft.
  passive_perception: 11
  traits:
    - Amphibious
    - name: Standing Leap
      text: Jumps 10 ft. long or 5 ft. high, with no run-up needed.

- name: Frost Giant
  size: huge
  type: giant
  alignment: neutral evil
  cr: 8
  environments: [mountain]
  ac: 15
  armour: patchwork armour
  hp: 138
  hit_dice: 12d12 + 60
  speed: 40 ft.
  abilities: [23, 9, 21, 9, 10, 12]
  saves: { con: 8, wis: 3, cha: 4 }
  skills: { athletics: 9, perception: 3 }
  immune: [cold]
  passive_perception: 13
  languages: Giant
  actions:
    - { name: Multiattack, makes: [[Greataxe, Greataxe]] }
    - { name: Greataxe, attack: melee, to_hit: 9, reach: 10, damage: 3d12 + 6 slashing }
    - { name: Rock, attack: ranged, to_hit: 9, range: 60/240, damage: 4d10 + 6 bludgeoning }
