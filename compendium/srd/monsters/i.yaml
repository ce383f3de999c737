- name: Ice Devil
  aliases: [Gelugon]
  size: large
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 14
  environments: [dungeon, mountain]
  ac: 18
  armour: natural armour
  hp: 180
  hit_dice: 19d10 + 76
  speed: 40 ft.
  abilities: [21, 14, 18, 18, 15, 18]
  saves: { dex: 7, con: 9, wis: 7, cha: 9 }
  resistant: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [cold, fire, poison]
  immune_conditions: [poisoned]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 12
  languages: Infernal, telepathy 120 ft.
  traits: [Devil's Sight, Magic Resistance]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws, Tail]] }
    - { name: Bite, attack: melee, to_hit: 10, reach: 5, damage: [2d6 + 5 piercing, 3d6 cold] }
    - { name: Claws, attack: melee, to_hit: 10, reach: 5, damage: [2d4 + 5 slashing, 3d6 cold] }
    - { name: Tail, attack: melee, to_hit: 10, reach: 10, damage: [2d6 + 5 bludgeoning, 3d6 cold] }
    - name: Wall of Ice
      affects: all
      recharge: 6
      targets: each creature where the wall forms
      save: { dc: 17, ability: dex, damage: 10d6 cold, half: yes }
      text: |-
        Each is pushed clear by the shortest way, picking its side unless incapacitated.
        - The wall is magical, opaque and 1 ft. thick, on a solid surface the devil sees within 60 ft.: up to 30 ft. long by 10 ft. high, or a dome up to 20 ft. across.
        - It stands for 1 minute, or until the devil dies or is incapacitated.
        - Each 10 ft. section has AC 5 and 30 HP, is vulnerable to fire, and is immune to acid, cold, necrotic, poison and psychic.
        - A broken section leaves freezing air while the wall stands. Passing through on a turn, even unwillingly: DC 17 Con save or 5d6 cold (half on a save).

- name: Ice Mephit
  size: small
  type: elemental
  alignment: neutral evil
  cr: 1/2
  environments: [mountain]
  ac: 11
  hp: 21
  hit_dice: 6d6
  speed: 30 ft., fly 30 ft.
  abilities: [7, 13, 10, 9, 11, 12]
  skills: { perception: 2, stealth: 3 }
  vulnerable: [bludgeoning, fire]
  immune: [cold, poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: Aquan, Auran
  traits:
    - name: Death Burst
      targets: all within 5 ft. when it dies
      save: { dc: 10, ability: dex, damage: 1d8 slashing, half: yes }
    - { name: False Appearance, text: Passes for a shard of ice while still. }
  spellcasting:
    innate: yes
    ability: cha
    daily:
      1: [fog cloud]
    text: No material components.
  actions:
    - { name: Claws, attack: melee, to_hit: 3, reach: 5, damage: [1d4 + 1 slashing, 1d4 cold] }
    - { name: Frost Breath, recharge: 6, targets: 15 ft. cone, save: { dc: 10, ability: dex, damage: 2d4 cold, half: yes }, affects: all }

- name: Imp
  size: tiny
  type: fiend
  tags: [devil, shapechanger]
  alignment: lawful evil
  cr: 1
  environments: [dungeon, urban]
  ac: 13
  hp: 10
  hit_dice: 3d4 + 3
  speed: 20 ft., fly 40 ft.
  abilities: [6, 17, 13, 11, 12, 14]
  skills: { deception: 4, insight: 3, persuasion: 4, stealth: 5 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Infernal, Common
  traits:
    - name: Shapechanger
      text: As an action, becomes a rat (speed 20 ft.), a raven (20 ft., fly 60 ft.), a spider (20 ft., climb 20 ft.) or itself again. Only its speed differs, and its gear does not change. Death returns it to its own form.
    - Devil's Sight
    - Magic Resistance
  actions:
    - name: Sting
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d4 + 3 piercing
      save: { dc: 11, ability: con, damage: 3d6 poison, half: yes }
      text: In beast form this is a bite.
    - { name: Invisibility, text: Magic makes it and its gear invisible until it attacks or loses concentration. }

- name: Invisible Stalker
  size: medium
  type: elemental
  alignment: neutral
  cr: 6
  environments: [dungeon, urban]
  ac: 14
  hp: 104
  hit_dice: 16d8 + 32
  speed: 50 ft., fly 50 ft. (hover)
  abilities: [16, 19, 14, 10, 15, 11]
  skills: { perception: 8, stealth: 10 }
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: darkvision 60 ft.
  passive_perception: 18
  languages: Auran, understands Common but doesn't speak it
  traits:
    - { name: Invisibility, text: Always invisible. }
    - name: Faultless Tracker
      text: Its summoner names a quarry. While they share a plane, it knows how far off the quarry is, and which way. It always knows where the summoner is.
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 3 bludgeoning }

- name: Iron Golem
  size: large
  type: construct
  alignment: unaligned
  cr: 16
  environments: [dungeon, urban]
  ac: 20
  armour: natural armour
  hp: 210
  hit_dice: 20d10 + 100
  speed: 30 ft.
  abilities: [24, 9, 20, 3, 11, 1]
  immune: [fire, poison, psychic, nonmagical non-adamantine bludgeoning, nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: understands its creator's languages but can't speak
  traits:
    - { name: Fire Absorption, text: Fire heals it by the damage that it would have dealt. }
    - Immutable Form
    - Magic Resistance
    - Magic Weapons
  actions:
    - { name: Multiattack, makes: [[Sword, Sword], [Sword, Slam], [Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 13, reach: 5, damage: 3d8 + 7 bludgeoning }
    - { name: Sword, attack: melee, to_hit: 13, reach: 10, damage: 3d10 + 7 slashing }
    - { name: Poison Breath, recharge: 6, targets: 15 ft. cone, save: { dc: 19, ability: con, damage: 10d8 poison, half: yes }, affects: all }
