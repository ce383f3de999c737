- name: Eagle
  size: small
  type: beast
  alignment: unaligned
  cr: 0
  environments: [coastal, hill, mountain]
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 10 ft., fly 60 ft.
  abilities: [6, 15, 10, 2, 14, 7]
  skills: { perception: 4 }
  passive_perception: 14
  traits: [Keen Sight]
  actions:
    - { name: Talons, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 slashing }

- name: Earth Elemental
  size: large
  type: elemental
  alignment: neutral
  cr: 5
  environments: [dungeon, hill, mountain]
  ac: 17
  armour: natural armour
  hp: 126
  hit_dice: 12d10 + 60
  speed: 30 ft., burrow 30 ft.
  abilities: [20, 8, 20, 5, 10, 5]
  vulnerable: [thunder]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive_perception: 10
  languages: Terran
  traits:
    - name: Earth Glide
      text: Burrows through unworked, nonmagical earth and stone, and leaves it undisturbed.
    - Siege Monster
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 8, reach: 10, damage: 2d8 + 5 bludgeoning }

- name: Efreeti
  plural: efreet
  aliases: [Efreet, Ifrit]
  size: large
  type: elemental
  alignment: lawful evil
  cr: 11
  environments: [desert, dungeon]
  ac: 17
  armour: natural armour
  hp: 200
  hit_dice: 16d10 + 112
  speed: 40 ft., fly 60 ft.
  abilities: [22, 12, 24, 16, 15, 16]
  saves: { int: 7, wis: 6, cha: 7 }
  immune: [fire]
  senses: darkvision 120 ft.
  passive_perception: 12
  languages: Ignan
  traits:
    - { name: Elemental Demise, text: At death it vanishes in fire and smoke. Only its gear is left. }
  spellcasting:
    innate: yes
    ability: cha
    dc: 15
    to_hit: 7
    at_will: [detect magic]
    daily:
      3: [enlarge/reduce, tongues]
      1: [conjure elemental, gaseous form, invisibility, major image, plane shift, wall of fire]
    text: No material components. It conjures only a {monster fire elemental}.
  actions:
    - { name: Multiattack, makes: [[Scimitar, Scimitar], [Hurl Flame, Hurl Flame]] }
    - { name: Scimitar, attack: melee, to_hit: 10, reach: 5, damage: [2d6 + 6 slashing, 2d6 fire] }
    - { name: Hurl Flame, attack: ranged, spell_attack: yes, to_hit: 7, range: 120, damage: 5d6 fire }

- name: Elephant
  size: huge
  type: beast
  alignment: unaligned
  cr: 4
  environments: [grassland]
  ac: 12
  armour: natural armour
  hp: 76
  hit_dice: 8d12 + 24
  speed: 40 ft.
  abilities: [22, 9, 17, 3, 11, 6]
  passive_perception: 10
  traits:
    - name: Trampling Charge
      adds_to: Gore
      targets: a target it runs straight at for 20 ft. or more and hits with Gore that turn
      save: { dc: 12, ability: str, conditions: prone }
      text: Against a prone target it can then Stomp as a bonus action.
  actions:
    - { name: Gore, attack: melee, to_hit: 8, reach: 5, damage: 3d8 + 6 piercing }
    - { name: Stomp, attack: melee, to_hit: 8, reach: 5, targets: one prone creature, damage: 3d10 + 6 bludgeoning, needs: prone }

- name: Elk
  plural: elk
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [grassland]
  ac: 10
  hp: 13
  hit_dice: 2d10 + 2
  speed: 50 ft.
  abilities: [16, 10, 12, 2, 10, 6]
  passive_perception: 10
  traits:
    - name: Charge
      adds_to: Ram
      targets: a target it runs straight at for 20 ft. or more and hits with Ram that turn
      damage: 2d6 bludgeoning
      save: { dc: 13, ability: str, conditions: prone }
      text: The damage adds to the hit's.
  actions:
    - { name: Ram, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 bludgeoning }
    - { name: Hooves, attack: melee, to_hit: 5, reach: 5, targets: one prone creature, damage: 2d4 + 3 bludgeoning, needs: prone }

- name: Erinyes
  plural: erinyes
  size: medium
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 12
  environments: [dungeon, grassland, urban]
  ac: 18
  armour: plate
  hp: 153
  hit_dice: 18d8 + 72
  speed: 30 ft., fly 60 ft.
  abilities: [18, 16, 18, 14, 14, 18]
  saves: { dex: 7, con: 8, wis: 6, cha: 8 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 12
  languages: Infernal, telepathy 120 ft.
  traits:
    - { name: Hellish Weapons, text: Its weapon attacks count as magical and add 3d8 poison (counted below). }
    - Magic Resistance
  actions:
    - name: Multiattack
      makes: [[Longsword, Longsword, Longsword], [Longsword, Longsword, Longbow], [Longsword, Longbow, Longbow], [Longbow, Longbow, Longbow]]
    - name: Longsword
      attack: melee
      to_hit: 8
      reach: 5
      damage: [1d8 + 4 slashing, 3d8 poison]
      or: { damage: [1d10 + 4 slashing, 3d8 poison], when: in two hands }
    - name: Longbow
      attack: ranged
      to_hit: 7
      range: 150/600
      damage: [1d8 + 3 piercing, 3d8 poison]
      save: { dc: 14, ability: con, conditions: poisoned }
      text: Only {spell lesser restoration} or the like ends the poisoning.
  reactions:
    - name: Parry
      ac_bonus: 4
      text: "+4 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon."

- name: Ettercap
  size: medium
  type: monstrosity
  alignment: neutral evil
  cr: 2
  environments: [forest]
  ac: 13
  armour: natural armour
  hp: 44
  hit_dice: 8d8 + 8
  speed: 30 ft., climb 30 ft.
  abilities: [14, 15, 13, 7, 12, 8]
  skills: { perception: 3, stealth: 4, survival: 3 }
  senses: darkvision 60 ft.
  passive_perception: 13
  traits: [Spider Climb, Web Sense, Web Walker]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - name: Bite
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 4
      reach: 5
      damage: [1d8 + 2 piercing, 1d8 poison]
      save: { dc: 11, ability: con, conditions: poisoned, fail: for 1 minute }
      text: The target saves again as each of its turns ends.
    - { name: Claws, attack: melee, to_hit: 4, reach: 5, damage: 2d4 + 2 slashing }
    - name: Web
      recharge: 5-6
      attack: ranged
      to_hit: 4
      range: 30/60
      targets: one Large or smaller creature
      conditions: restrained
      text: A DC 11 Str check, as an action, frees the target, as does destroying the web. The web has AC 10 and 5 HP; it is vulnerable to fire, and bludgeoning, poison and psychic do it no harm.

- name: Ettin
  size: large
  type: giant
  alignment: chaotic evil
  cr: 4
  environments: [dungeon, hill, mountain]
  ac: 12
  armour: natural armour
  hp: 85
  hit_dice: 10d10 + 30
  speed: 40 ft.
  abilities: [21, 8, 17, 6, 10, 8]
  skills: { perception: 4 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Giant, Orc
  traits:
    - name: Two Heads
      text: Advantage on Perception, and on saves against being blinded, charmed, deafened, frightened, stunned or unconscious.
    - { name: Wakeful, text: Its heads never sleep at the same time. }
  actions:
    - { name: Multiattack, makes: [[Battleaxe, Morningstar]] }
    - { name: Battleaxe, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 5 slashing }
    - { name: Morningstar, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 5 piercing }
