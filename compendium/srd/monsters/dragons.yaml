- name: Adult Black Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  cr: 14
  environments: [swamp]
  ac: 19
  armour: natural armour
  hp: 195
  hit_dice: 17d12 + 85
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [23, 14, 21, 14, 13, 17]
  saves: { dex: 7, con: 10, wis: 6, cha: 8 }
  skills: { perception: 11, stealth: 7 }
  immune: [acid]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 21
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 11, reach: 10, damage: [2d10 + 6 piercing, 1d8 acid] }
    - { name: Claw, attack: melee, to_hit: 11, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Tail, attack: melee, to_hit: 11, reach: 15, damage: 2d8 + 6 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 16, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Acid Breath
      affects: all
      recharge: 5-6
      targets: 60 by 5 ft. line
      save: { dc: 18, ability: dex, damage: 12d8 acid, half: yes }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 19, ability: dex, damage: 2d6 + 6 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Blue Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  cr: 16
  environments: [coastal, desert]
  ac: 19
  armour: natural armour
  hp: 225
  hit_dice: 18d12 + 108
  speed: 40 ft., burrow 30 ft., fly 80 ft.
  abilities: [25, 10, 23, 16, 15, 19]
  saves: { dex: 5, con: 11, wis: 7, cha: 9 }
  skills: { perception: 12, stealth: 5 }
  immune: [lightning]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 22
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 12, reach: 10, damage: [2d10 + 7 piercing, 1d10 lightning] }
    - { name: Claw, attack: melee, to_hit: 12, reach: 5, damage: 2d6 + 7 slashing }
    - { name: Tail, attack: melee, to_hit: 12, reach: 15, damage: 2d8 + 7 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 17, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 90 by 5 ft. line
      save: { dc: 19, ability: dex, damage: 12d10 lightning, half: yes }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 20, ability: dex, damage: 2d6 + 7 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Brass Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  cr: 13
  environments: [desert]
  ac: 18
  armour: natural armour
  hp: 172
  hit_dice: 15d12 + 75
  speed: 40 ft., burrow 30 ft., fly 80 ft.
  abilities: [23, 10, 21, 14, 13, 17]
  saves: { dex: 5, con: 10, wis: 6, cha: 8 }
  skills: { history: 7, perception: 11, persuasion: 8, stealth: 5 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 21
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 11, reach: 10, damage: 2d10 + 6 piercing }
    - { name: Claw, attack: melee, to_hit: 11, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Tail, attack: melee, to_hit: 11, reach: 15, damage: 2d8 + 6 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 16, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Fire Breath
      affects: all
      recharge: 5-6
      targets: 60 by 5 ft. line
      save: { dc: 18, ability: dex, damage: 13d6 fire, half: yes }
    - name: Sleep Breath
      affects: all
      shares: Fire Breath
      targets: 60 ft. cone
      save: { dc: 18, ability: con, conditions: unconscious, fail: for 10 minutes }
      text: A sleeper wakes on taking damage, or if someone rouses it, as an action.
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 19, ability: dex, damage: 2d6 + 6 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Bronze Dragon
  size: huge
  type: dragon
  alignment: lawful good
  cr: 15
  environments: [aquatic, coastal]
  ac: 19
  armour: natural armour
  hp: 212
  hit_dice: 17d12 + 102
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [25, 10, 23, 16, 15, 19]
  saves: { dex: 5, con: 11, wis: 7, cha: 9 }
  skills: { insight: 7, perception: 12, stealth: 5 }
  immune: [lightning]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 22
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 12, reach: 10, damage: 2d10 + 7 piercing }
    - { name: Claw, attack: melee, to_hit: 12, reach: 5, damage: 2d6 + 7 slashing }
    - { name: Tail, attack: melee, to_hit: 12, reach: 15, damage: 2d8 + 7 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 17, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 90 by 5 ft. line
      save: { dc: 19, ability: dex, damage: 12d10 lightning, half: yes }
    - name: Repulsion Breath
      affects: all
      shares: Lightning Breath
      targets: 30 ft. cone
      save: { dc: 19, ability: str, fail: pushed 60 ft. away }
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 20, ability: dex, damage: 2d6 + 7 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Copper Dragon
  size: huge
  type: dragon
  alignment: chaotic good
  cr: 14
  environments: [hill]
  ac: 18
  armour: natural armour
  hp: 184
  hit_dice: 16d12 + 80
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [23, 12, 21, 18, 15, 17]
  saves: { dex: 6, con: 10, wis: 7, cha: 8 }
  skills: { deception: 8, perception: 12, stealth: 6 }
  immune: [acid]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 22
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 11, reach: 10, damage: 2d10 + 6 piercing }
    - { name: Claw, attack: melee, to_hit: 11, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Tail, attack: melee, to_hit: 11, reach: 15, damage: 2d8 + 6 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 16, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Acid Breath
      affects: all
      recharge: 5-6
      targets: 60 by 5 ft. line
      save: { dc: 18, ability: dex, damage: 12d8 acid, half: yes }
    - name: Slowing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Acid Breath
      targets: 60 ft. cone
      save: { dc: 18, ability: con, fail: slowed for 1 minute }
      text: Slowed means half speed, no reactions, at most one attack on its turn, and an action or a bonus action, not both. A victim saves again as each of its turns ends.
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 19, ability: dex, damage: 2d6 + 6 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Gold Dragon
  size: huge
  type: dragon
  alignment: lawful good
  cr: 17
  environments: [forest, grassland]
  ac: 19
  armour: natural armour
  hp: 256
  hit_dice: 19d12 + 133
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [27, 14, 25, 16, 15, 24]
  saves: { dex: 8, con: 13, wis: 8, cha: 13 }
  skills: { insight: 8, perception: 14, persuasion: 13, stealth: 8 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 24
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 14, reach: 10, damage: 2d10 + 8 piercing }
    - { name: Claw, attack: melee, to_hit: 14, reach: 5, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 14, reach: 15, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 21, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Fire Breath, recharge: 5-6, targets: 60 ft. cone, save: { dc: 21, ability: dex, damage: 12d10 fire, half: yes }, affects: all }
    - name: Weakening Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Fire Breath
      targets: 60 ft. cone
      save: { dc: 21, ability: str, fail: "disadvantage on Str attacks, checks and saves for 1 minute" }
      text: A victim saves again as each of its turns ends.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 22, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Green Dragon
  size: huge
  type: dragon
  alignment: lawful evil
  cr: 15
  environments: [forest]
  ac: 19
  armour: natural armour
  hp: 207
  hit_dice: 18d12 + 90
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [23, 12, 21, 18, 15, 17]
  saves: { dex: 6, con: 10, wis: 7, cha: 8 }
  skills: { deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 22
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 11, reach: 10, damage: [2d10 + 6 piercing, 2d6 poison] }
    - { name: Claw, attack: melee, to_hit: 11, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Tail, attack: melee, to_hit: 11, reach: 15, damage: 2d8 + 6 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 16, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Poison Breath, recharge: 5-6, targets: 60 ft. cone, save: { dc: 18, ability: con, damage: 16d6 poison, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 19, ability: dex, damage: 2d6 + 6 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Red Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  cr: 17
  environments: [forest, grassland, hill, mountain]
  ac: 19
  armour: natural armour
  hp: 256
  hit_dice: 19d12 + 133
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [27, 10, 25, 16, 13, 21]
  saves: { dex: 6, con: 13, wis: 7, cha: 11 }
  skills: { perception: 13, stealth: 6 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 23
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 14, reach: 10, damage: [2d10 + 8 piercing, 2d6 fire] }
    - { name: Claw, attack: melee, to_hit: 14, reach: 5, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 14, reach: 15, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 19, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Fire Breath, recharge: 5-6, targets: 60 ft. cone, save: { dc: 21, ability: dex, damage: 18d6 fire, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 22, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult Silver Dragon
  size: huge
  type: dragon
  alignment: lawful good
  cr: 16
  environments: [mountain]
  ac: 19
  armour: natural armour
  hp: 243
  hit_dice: 18d12 + 126
  speed: 40 ft., fly 80 ft.
  abilities: [27, 10, 25, 16, 13, 21]
  saves: { dex: 5, con: 12, wis: 6, cha: 10 }
  skills: { arcana: 8, history: 8, perception: 11, stealth: 5 }
  immune: [cold]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 21
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 13, reach: 10, damage: 2d10 + 8 piercing }
    - { name: Claw, attack: melee, to_hit: 13, reach: 5, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 13, reach: 15, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 18, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Cold Breath, recharge: 5-6, targets: 60 ft. cone, save: { dc: 20, ability: con, damage: 13d8 cold, half: yes }, affects: all }
    - name: Paralyzing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Cold Breath
      targets: 60 ft. cone
      save: { dc: 20, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 21, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Adult White Dragon
  size: huge
  type: dragon
  alignment: chaotic evil
  cr: 13
  environments: [mountain]
  ac: 18
  armour: natural armour
  hp: 200
  hit_dice: 16d12 + 96
  speed: 40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.
  abilities: [22, 10, 22, 8, 12, 12]
  saves: { dex: 5, con: 11, wis: 6, cha: 6 }
  skills: { perception: 11, stealth: 5 }
  immune: [cold]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 21
  languages: Common, Draconic
  traits:
    - Ice Walk
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 11, reach: 10, damage: [2d10 + 6 piercing, 1d8 cold] }
    - { name: Claw, attack: melee, to_hit: 11, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Tail, attack: melee, to_hit: 11, reach: 15, damage: 2d8 + 6 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 14, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Cold Breath, recharge: 5-6, targets: 60 ft. cone, save: { dc: 19, ability: con, damage: 12d8 cold, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 10 ft.
      save: { dc: 19, ability: dex, damage: 2d6 + 6 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Black Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  cr: 21
  environments: [swamp]
  ac: 22
  armour: natural armour
  hp: 367
  hit_dice: 21d20 + 147
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [27, 14, 25, 16, 15, 19]
  saves: { dex: 9, con: 14, wis: 9, cha: 11 }
  skills: { perception: 16, stealth: 9 }
  immune: [acid]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 26
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 15, reach: 15, damage: [2d10 + 8 piercing, 2d8 acid] }
    - { name: Claw, attack: melee, to_hit: 15, reach: 10, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 15, reach: 20, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 19, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Acid Breath
      affects: all
      recharge: 5-6
      targets: 90 by 10 ft. line
      save: { dc: 22, ability: dex, damage: 15d8 acid, half: yes }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 23, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Blue Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  cr: 23
  environments: [coastal, desert]
  ac: 22
  armour: natural armour
  hp: 481
  hit_dice: 26d20 + 208
  speed: 40 ft., burrow 40 ft., fly 80 ft.
  abilities: [29, 10, 27, 18, 17, 21]
  saves: { dex: 7, con: 15, wis: 10, cha: 12 }
  skills: { perception: 17, stealth: 7 }
  immune: [lightning]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 27
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 16, reach: 15, damage: [2d10 + 9 piercing, 2d10 lightning] }
    - { name: Claw, attack: melee, to_hit: 16, reach: 10, damage: 2d6 + 9 slashing }
    - { name: Tail, attack: melee, to_hit: 16, reach: 20, damage: 2d8 + 9 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 20, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 120 by 10 ft. line
      save: { dc: 23, ability: dex, damage: 16d10 lightning, half: yes }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 24, ability: dex, damage: 2d6 + 9 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Brass Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  cr: 20
  environments: [desert]
  ac: 20
  armour: natural armour
  hp: 297
  hit_dice: 17d20 + 119
  speed: 40 ft., burrow 40 ft., fly 80 ft.
  abilities: [27, 10, 25, 16, 15, 19]
  saves: { dex: 6, con: 13, wis: 8, cha: 10 }
  skills: { history: 9, perception: 14, persuasion: 10, stealth: 6 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 24
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 14, reach: 15, damage: 2d10 + 8 piercing }
    - { name: Claw, attack: melee, to_hit: 14, reach: 10, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 14, reach: 20, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 18, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Fire Breath
      affects: all
      recharge: 5-6
      targets: 90 by 10 ft. line
      save: { dc: 21, ability: dex, damage: 16d6 fire, half: yes }
    - name: Sleep Breath
      affects: all
      shares: Fire Breath
      targets: 90 ft. cone
      save: { dc: 21, ability: con, conditions: unconscious, fail: for 10 minutes }
      text: A sleeper wakes on taking damage, or if someone rouses it, as an action.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 22, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  cr: 22
  environments: [aquatic, coastal]
  ac: 22
  armour: natural armour
  hp: 444
  hit_dice: 24d20 + 192
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [29, 10, 27, 18, 17, 21]
  saves: { dex: 7, con: 15, wis: 10, cha: 12 }
  skills: { insight: 10, perception: 17, stealth: 7 }
  immune: [lightning]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 27
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 16, reach: 15, damage: 2d10 + 9 piercing }
    - { name: Claw, attack: melee, to_hit: 16, reach: 10, damage: 2d6 + 9 slashing }
    - { name: Tail, attack: melee, to_hit: 16, reach: 20, damage: 2d8 + 9 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 20, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 120 by 10 ft. line
      save: { dc: 23, ability: dex, damage: 16d10 lightning, half: yes }
    - name: Repulsion Breath
      affects: all
      shares: Lightning Breath
      targets: 30 ft. cone
      save: { dc: 23, ability: str, fail: pushed 60 ft. away }
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 24, ability: dex, damage: 2d6 + 9 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Copper Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic good
  cr: 21
  environments: [hill]
  ac: 21
  armour: natural armour
  hp: 350
  hit_dice: 20d20 + 140
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [27, 12, 25, 20, 17, 19]
  saves: { dex: 8, con: 14, wis: 10, cha: 11 }
  skills: { deception: 11, perception: 17, stealth: 8 }
  immune: [acid]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 27
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 15, reach: 15, damage: 2d10 + 8 piercing }
    - { name: Claw, attack: melee, to_hit: 15, reach: 10, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 15, reach: 20, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 19, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - name: Acid Breath
      affects: all
      recharge: 5-6
      targets: 90 by 10 ft. line
      save: { dc: 22, ability: dex, damage: 14d8 acid, half: yes }
    - name: Slowing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Acid Breath
      targets: 90 ft. cone
      save: { dc: 22, ability: con, fail: slowed for 1 minute }
      text: Slowed means half speed, no reactions, at most one attack on its turn, and an action or a bonus action, not both. A victim saves again as each of its turns ends.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 23, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Gold Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  cr: 24
  environments: [grassland]
  ac: 22
  armour: natural armour
  hp: 546
  hit_dice: 28d20 + 252
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [30, 14, 29, 18, 17, 28]
  saves: { dex: 9, con: 16, wis: 10, cha: 16 }
  skills: { insight: 10, perception: 17, persuasion: 16, stealth: 9 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 27
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 17, reach: 15, damage: 2d10 + 10 piercing }
    - { name: Claw, attack: melee, to_hit: 17, reach: 10, damage: 2d6 + 10 slashing }
    - { name: Tail, attack: melee, to_hit: 17, reach: 20, damage: 2d8 + 10 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 24, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Fire Breath, recharge: 5-6, targets: 90 ft. cone, save: { dc: 24, ability: dex, damage: 13d10 fire, half: yes }, affects: all }
    - name: Weakening Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Fire Breath
      targets: 90 ft. cone
      save: { dc: 24, ability: str, fail: "disadvantage on Str attacks, checks and saves for 1 minute" }
      text: A victim saves again as each of its turns ends.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 25, ability: dex, damage: 2d6 + 10 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Green Dragon
  size: gargantuan
  type: dragon
  alignment: lawful evil
  cr: 22
  environments: [forest]
  ac: 21
  armour: natural armour
  hp: 385
  hit_dice: 22d20 + 154
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [27, 12, 25, 20, 17, 19]
  saves: { dex: 8, con: 14, wis: 10, cha: 11 }
  skills: { deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 27
  languages: Common, Draconic
  traits:
    - Amphibious
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 15, reach: 15, damage: [2d10 + 8 piercing, 3d6 poison] }
    - { name: Claw, attack: melee, to_hit: 15, reach: 10, damage: 4d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 15, reach: 20, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 19, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Poison Breath, recharge: 5-6, targets: 90 ft. cone, save: { dc: 22, ability: con, damage: 22d6 poison, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 23, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Red Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  cr: 24
  environments: [mountain]
  ac: 22
  armour: natural armour
  hp: 546
  hit_dice: 28d20 + 252
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [30, 10, 29, 18, 15, 23]
  saves: { dex: 7, con: 16, wis: 9, cha: 13 }
  skills: { perception: 16, stealth: 7 }
  immune: [fire]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 26
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 17, reach: 15, damage: [2d10 + 10 piercing, 4d6 fire] }
    - { name: Claw, attack: melee, to_hit: 17, reach: 10, damage: 2d6 + 10 slashing }
    - { name: Tail, attack: melee, to_hit: 17, reach: 20, damage: 2d8 + 10 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 21, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Fire Breath, recharge: 5-6, targets: 90 ft. cone, save: { dc: 24, ability: dex, damage: 26d6 fire, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 25, ability: dex, damage: 2d6 + 10 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient Silver Dragon
  size: gargantuan
  type: dragon
  alignment: lawful good
  cr: 23
  environments: [mountain]
  ac: 22
  armour: natural armour
  hp: 487
  hit_dice: 25d20 + 225
  speed: 40 ft., fly 80 ft.
  abilities: [30, 10, 29, 18, 15, 23]
  saves: { dex: 7, con: 16, wis: 9, cha: 13 }
  skills: { arcana: 11, history: 11, perception: 16, stealth: 7 }
  immune: [cold]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 26
  languages: Common, Draconic
  traits:
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 17, reach: 15, damage: 2d10 + 10 piercing }
    - { name: Claw, attack: melee, to_hit: 17, reach: 10, damage: 2d6 + 10 slashing }
    - { name: Tail, attack: melee, to_hit: 17, reach: 20, damage: 2d8 + 10 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 21, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Cold Breath, recharge: 5-6, targets: 90 ft. cone, save: { dc: 24, ability: con, damage: 15d8 cold, half: yes }, affects: all }
    - name: Paralyzing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Cold Breath
      targets: 90 ft. cone
      save: { dc: 24, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.
    - Change Shape
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 25, ability: dex, damage: 2d6 + 10 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Ancient White Dragon
  size: gargantuan
  type: dragon
  alignment: chaotic evil
  cr: 20
  environments: [mountain]
  ac: 20
  armour: natural armour
  hp: 333
  hit_dice: 18d20 + 144
  speed: 40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.
  abilities: [26, 10, 26, 10, 13, 14]
  saves: { dex: 6, con: 14, wis: 7, cha: 8 }
  skills: { perception: 13, stealth: 6 }
  immune: [cold]
  senses: blindsight 60 ft., darkvision 120 ft.
  passive_perception: 23
  languages: Common, Draconic
  traits:
    - Ice Walk
    - { name: Legendary Resistance, uses: 3/day }
  actions:
    - { name: Multiattack, makes: [[Frightful Presence, Bite, Claw, Claw], [Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 14, reach: 15, damage: [2d10 + 8 piercing, 2d8 cold] }
    - { name: Claw, attack: melee, to_hit: 14, reach: 10, damage: 2d6 + 8 slashing }
    - { name: Tail, attack: melee, to_hit: 14, reach: 20, damage: 2d8 + 8 bludgeoning }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: any it chooses within 120 ft. that are aware of it
      save: { dc: 16, ability: wis, conditions: frightened, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. One that saves, or whose fear ends, is immune to this dragon's presence for 24 hours.
    - { name: Cold Breath, recharge: 5-6, targets: 90 ft. cone, save: { dc: 22, ability: con, damage: 16d8 cold, half: yes }, affects: all }
  legendary:
    - Detect
    - { name: Tail Attack, makes: [[Tail]] }
    - name: Wing Attack
      affects: all
      cost: 2
      targets: all within 15 ft.
      save: { dc: 22, ability: dex, damage: 2d6 + 8 bludgeoning, conditions: prone }
      text: It may then fly 40 ft. (half its speed).

- name: Black Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  cr: 2
  environments: [swamp]
  ac: 17
  armour: natural armour
  hp: 33
  hit_dice: 6d8 + 6
  speed: 30 ft., fly 60 ft., swim 30 ft.
  abilities: [15, 14, 13, 10, 11, 13]
  saves: { dex: 4, con: 3, wis: 2, cha: 3 }
  skills: { perception: 4, stealth: 4 }
  immune: [acid]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  traits: [Amphibious]
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1d10 + 2 piercing, 1d4 acid] }
    - { name: Acid Breath, recharge: 5-6, targets: 15 by 5 ft. line, save: { dc: 11, ability: dex, damage: 5d8 acid, half: yes }, affects: all }

- name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  cr: 3
  environments: [coastal, desert]
  ac: 17
  armour: natural armour
  hp: 52
  hit_dice: 8d8 + 16
  speed: 30 ft., burrow 15 ft., fly 60 ft.
  abilities: [17, 10, 15, 12, 11, 15]
  saves: { dex: 2, con: 4, wis: 2, cha: 4 }
  skills: { perception: 4, stealth: 2 }
  immune: [lightning]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d10 + 3 piercing, 1d6 lightning] }
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 30 by 5 ft. line
      save: { dc: 12, ability: dex, damage: 4d10 lightning, half: yes }

- name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  cr: 1
  environments: [desert]
  ac: 16
  armour: natural armour
  hp: 16
  hit_dice: 3d8 + 3
  speed: 30 ft., burrow 15 ft., fly 60 ft.
  abilities: [15, 10, 13, 10, 11, 13]
  saves: { dex: 2, con: 3, wis: 2, cha: 3 }
  skills: { perception: 4, stealth: 2 }
  immune: [fire]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d10 + 2 piercing }
    - { name: Fire Breath, recharge: 5-6, targets: 20 by 5 ft. line, save: { dc: 11, ability: dex, damage: 4d6 fire, half: yes }, affects: all }
    - name: Sleep Breath
      affects: all
      lasts: 1 minute
      shares: Fire Breath
      targets: 15 ft. cone
      save: { dc: 11, ability: con, conditions: unconscious, fail: for 1 minute }
      text: A sleeper wakes on taking damage, or if someone rouses it, as an action.

- name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  cr: 2
  environments: [coastal]
  ac: 17
  armour: natural armour
  hp: 32
  hit_dice: 5d8 + 10
  speed: 30 ft., fly 60 ft., swim 30 ft.
  abilities: [17, 10, 15, 12, 11, 15]
  saves: { dex: 2, con: 4, wis: 2, cha: 4 }
  skills: { perception: 4, stealth: 2 }
  immune: [lightning]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  traits: [Amphibious]
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d10 + 3 piercing }
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 40 by 5 ft. line
      save: { dc: 12, ability: dex, damage: 3d10 lightning, half: yes }
    - name: Repulsion Breath
      affects: all
      shares: Lightning Breath
      targets: 30 ft. cone
      save: { dc: 12, ability: str, fail: pushed 30 ft. away }

- name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic good
  cr: 1
  environments: [hill]
  ac: 16
  armour: natural armour
  hp: 22
  hit_dice: 4d8 + 4
  speed: 30 ft., climb 30 ft., fly 60 ft.
  abilities: [15, 12, 13, 14, 11, 13]
  saves: { dex: 3, con: 3, wis: 2, cha: 3 }
  skills: { perception: 4, stealth: 3 }
  immune: [acid]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d10 + 2 piercing }
    - { name: Acid Breath, recharge: 5-6, targets: 20 by 5 ft. line, save: { dc: 11, ability: dex, damage: 4d8 acid, half: yes }, affects: all }
    - name: Slowing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Acid Breath
      targets: 15 ft. cone
      save: { dc: 11, ability: con, fail: slowed for 1 minute }
      text: Slowed means half speed, no reactions, at most one attack on its turn, and an action or a bonus action, not both. A victim saves again as each of its turns ends.

- name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  cr: 3
  ac: 17
  armour: natural armour
  hp: 60
  hit_dice: 8d8 + 24
  speed: 30 ft., fly 60 ft., swim 30 ft.
  abilities: [19, 14, 17, 14, 11, 16]
  saves: { dex: 4, con: 5, wis: 2, cha: 5 }
  skills: { perception: 4, stealth: 4 }
  immune: [fire]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  traits: [Amphibious]
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 1d10 + 4 piercing }
    - { name: Fire Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 13, ability: dex, damage: 4d10 fire, half: yes }, affects: all }
    - name: Weakening Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Fire Breath
      targets: 15 ft. cone
      save: { dc: 13, ability: str, fail: "disadvantage on Str attacks, checks and saves for 1 minute" }
      text: A victim saves again as each of its turns ends.

- name: Green Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful evil
  cr: 2
  environments: [forest]
  ac: 17
  armour: natural armour
  hp: 38
  hit_dice: 7d8 + 7
  speed: 30 ft., fly 60 ft., swim 30 ft.
  abilities: [15, 12, 13, 14, 11, 13]
  saves: { dex: 3, con: 3, wis: 2, cha: 3 }
  skills: { perception: 4, stealth: 3 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  traits: [Amphibious]
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1d10 + 2 piercing, 1d6 poison] }
    - { name: Poison Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 11, ability: con, damage: 6d6 poison, half: yes }, affects: all }

- name: Red Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  cr: 4
  environments: [hill, mountain]
  ac: 17
  armour: natural armour
  hp: 75
  hit_dice: 10d8 + 30
  speed: 30 ft., climb 30 ft., fly 60 ft.
  abilities: [19, 10, 17, 12, 11, 15]
  saves: { dex: 2, con: 5, wis: 2, cha: 4 }
  skills: { perception: 4, stealth: 2 }
  immune: [fire]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: [1d10 + 4 piercing, 1d6 fire] }
    - { name: Fire Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 13, ability: dex, damage: 7d6 fire, half: yes }, affects: all }

- name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  alignment: lawful good
  cr: 2
  ac: 17
  armour: natural armour
  hp: 45
  hit_dice: 6d8 + 18
  speed: 30 ft., fly 60 ft.
  abilities: [19, 10, 17, 12, 11, 15]
  saves: { dex: 2, con: 5, wis: 2, cha: 4 }
  skills: { perception: 4, stealth: 2 }
  immune: [cold]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 1d10 + 4 piercing }
    - { name: Cold Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 13, ability: con, damage: 4d8 cold, half: yes }, affects: all }
    - name: Paralyzing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Cold Breath
      targets: 15 ft. cone
      save: { dc: 13, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: White Dragon Wyrmling
  size: medium
  type: dragon
  alignment: chaotic evil
  cr: 2
  environments: [mountain]
  ac: 16
  armour: natural armour
  hp: 32
  hit_dice: 5d8 + 10
  speed: 30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.
  abilities: [14, 10, 14, 5, 10, 11]
  saves: { dex: 2, con: 4, wis: 2, cha: 2 }
  skills: { perception: 4, stealth: 2 }
  immune: [cold]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 14
  languages: Draconic
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: [1d10 + 2 piercing, 1d4 cold] }
    - { name: Cold Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 12, ability: con, damage: 5d8 cold, half: yes }, affects: all }

- name: Young Black Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  cr: 7
  environments: [swamp]
  ac: 18
  armour: natural armour
  hp: 127
  hit_dice: 15d10 + 45
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [19, 14, 17, 12, 11, 15]
  saves: { dex: 5, con: 6, wis: 3, cha: 5 }
  skills: { perception: 6, stealth: 5 }
  immune: [acid]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 16
  languages: Common, Draconic
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: [2d10 + 4 piercing, 1d8 acid] }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - name: Acid Breath
      affects: all
      recharge: 5-6
      targets: 30 by 5 ft. line
      save: { dc: 14, ability: dex, damage: 11d8 acid, half: yes }

- name: Young Blue Dragon
  size: large
  type: dragon
  alignment: lawful evil
  cr: 9
  environments: [coastal, desert]
  ac: 18
  armour: natural armour
  hp: 152
  hit_dice: 16d10 + 64
  speed: 40 ft., burrow 20 ft., fly 80 ft.
  abilities: [21, 10, 19, 14, 13, 17]
  saves: { dex: 4, con: 8, wis: 5, cha: 7 }
  skills: { perception: 9, stealth: 4 }
  immune: [lightning]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 19
  languages: Common, Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 9, reach: 10, damage: [2d10 + 5 piercing, 1d10 lightning] }
    - { name: Claw, attack: melee, to_hit: 9, reach: 5, damage: 2d6 + 5 slashing }
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 60 by 5 ft. line
      save: { dc: 16, ability: dex, damage: 10d10 lightning, half: yes }

- name: Young Brass Dragon
  size: large
  type: dragon
  alignment: chaotic good
  cr: 6
  environments: [desert]
  ac: 17
  armour: natural armour
  hp: 110
  hit_dice: 13d10 + 39
  speed: 40 ft., burrow 20 ft., fly 80 ft.
  abilities: [19, 10, 17, 12, 11, 15]
  saves: { dex: 3, con: 6, wis: 3, cha: 5 }
  skills: { perception: 6, persuasion: 5, stealth: 3 }
  immune: [fire]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 16
  languages: Common, Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: 2d10 + 4 piercing }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - name: Fire Breath
      affects: all
      recharge: 5-6
      targets: 40 by 5 ft. line
      save: { dc: 14, ability: dex, damage: 12d6 fire, half: yes }
    - name: Sleep Breath
      affects: all
      shares: Fire Breath
      targets: 30 ft. cone
      save: { dc: 14, ability: con, conditions: unconscious, fail: for 5 minutes }
      text: A sleeper wakes on taking damage, or if someone rouses it, as an action.

- name: Young Bronze Dragon
  size: large
  type: dragon
  alignment: lawful good
  cr: 8
  environments: [aquatic, coastal]
  ac: 18
  armour: natural armour
  hp: 142
  hit_dice: 15d10 + 60
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [21, 10, 19, 14, 13, 17]
  saves: { dex: 3, con: 7, wis: 4, cha: 6 }
  skills: { insight: 4, perception: 7, stealth: 3 }
  immune: [lightning]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 17
  languages: Common, Draconic
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 8, reach: 10, damage: 2d10 + 5 piercing }
    - { name: Claw, attack: melee, to_hit: 8, reach: 5, damage: 2d6 + 5 slashing }
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 60 by 5 ft. line
      save: { dc: 15, ability: dex, damage: 10d10 lightning, half: yes }
    - name: Repulsion Breath
      affects: all
      shares: Lightning Breath
      targets: 30 ft. cone
      save: { dc: 15, ability: str, fail: pushed 40 ft. away }

- name: Young Copper Dragon
  size: large
  type: dragon
  alignment: chaotic good
  cr: 7
  environments: [hill]
  ac: 17
  armour: natural armour
  hp: 119
  hit_dice: 14d10 + 42
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [19, 12, 17, 16, 13, 15]
  saves: { dex: 4, con: 6, wis: 4, cha: 5 }
  skills: { deception: 5, perception: 7, stealth: 4 }
  immune: [acid]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 17
  languages: Common, Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: 2d10 + 4 piercing }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - { name: Acid Breath, recharge: 5-6, targets: 40 by 5 ft. line, save: { dc: 14, ability: dex, damage: 9d8 acid, half: yes }, affects: all }
    - name: Slowing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Acid Breath
      targets: 30 ft. cone
      save: { dc: 14, ability: con, fail: slowed for 1 minute }
      text: Slowed means half speed, no reactions, at most one attack on its turn, and an action or a bonus action, not both. A victim saves again as each of its turns ends.

- name: Young Gold Dragon
  size: large
  type: dragon
  alignment: lawful good
  cr: 10
  environments: [grassland]
  ac: 18
  armour: natural armour
  hp: 178
  hit_dice: 17d10 + 85
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [23, 14, 21, 16, 13, 20]
  saves: { dex: 6, con: 9, wis: 5, cha: 9 }
  skills: { insight: 5, perception: 9, persuasion: 9, stealth: 6 }
  immune: [fire]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 19
  languages: Common, Draconic
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 10, reach: 10, damage: 2d10 + 6 piercing }
    - { name: Claw, attack: melee, to_hit: 10, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Fire Breath, recharge: 5-6, targets: 30 ft. cone, save: { dc: 17, ability: dex, damage: 10d10 fire, half: yes }, affects: all }
    - name: Weakening Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Fire Breath
      targets: 30 ft. cone
      save: { dc: 17, ability: str, fail: "disadvantage on Str attacks, checks and saves for 1 minute" }
      text: A victim saves again as each of its turns ends.

- name: Young Green Dragon
  size: large
  type: dragon
  alignment: lawful evil
  cr: 8
  environments: [forest]
  ac: 18
  armour: natural armour
  hp: 136
  hit_dice: 16d10 + 48
  speed: 40 ft., fly 80 ft., swim 40 ft.
  abilities: [19, 12, 17, 16, 13, 15]
  saves: { dex: 4, con: 6, wis: 4, cha: 5 }
  skills: { deception: 5, perception: 7, stealth: 4 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 17
  languages: Common, Draconic
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: [2d10 + 4 piercing, 2d6 poison] }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - { name: Poison Breath, recharge: 5-6, targets: 30 ft. cone, save: { dc: 14, ability: con, damage: 12d6 poison, half: yes }, affects: all }

- name: Young Red Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  cr: 10
  environments: [hill, mountain]
  ac: 18
  armour: natural armour
  hp: 178
  hit_dice: 17d10 + 85
  speed: 40 ft., climb 40 ft., fly 80 ft.
  abilities: [23, 10, 21, 14, 11, 19]
  saves: { dex: 4, con: 9, wis: 4, cha: 8 }
  skills: { perception: 8, stealth: 4 }
  immune: [fire]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 18
  languages: Common, Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 10, reach: 10, damage: [2d10 + 6 piercing, 1d6 fire] }
    - { name: Claw, attack: melee, to_hit: 10, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Fire Breath, recharge: 5-6, targets: 30 ft. cone, save: { dc: 17, ability: dex, damage: 16d6 fire, half: yes }, affects: all }

- name: Young Silver Dragon
  size: large
  type: dragon
  alignment: lawful good
  cr: 9
  environments: [mountain]
  ac: 18
  armour: natural armour
  hp: 168
  hit_dice: 16d10 + 80
  speed: 40 ft., fly 80 ft.
  abilities: [23, 10, 21, 14, 11, 19]
  saves: { dex: 4, con: 9, wis: 4, cha: 8 }
  skills: { arcana: 6, history: 6, perception: 8, stealth: 4 }
  immune: [cold]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 18
  languages: Common, Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 10, reach: 10, damage: 2d10 + 6 piercing }
    - { name: Claw, attack: melee, to_hit: 10, reach: 5, damage: 2d6 + 6 slashing }
    - { name: Cold Breath, recharge: 5-6, targets: 30 ft. cone, save: { dc: 17, ability: con, damage: 12d8 cold, half: yes }, affects: all }
    - name: Paralyzing Breath
      affects: all
      repeats: yes
      lasts: 1 minute
      shares: Cold Breath
      targets: 30 ft. cone
      save: { dc: 17, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: Young White Dragon
  size: large
  type: dragon
  alignment: chaotic evil
  cr: 6
  environments: [mountain]
  ac: 17
  armour: natural armour
  hp: 133
  hit_dice: 14d10 + 56
  speed: 40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.
  abilities: [18, 10, 18, 6, 11, 12]
  saves: { dex: 3, con: 7, wis: 3, cha: 4 }
  skills: { perception: 6, stealth: 3 }
  immune: [cold]
  senses: blindsight 30 ft., darkvision 120 ft.
  passive_perception: 16
  languages: Common, Draconic
  traits: [Ice Walk]
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: [2d10 + 4 piercing, 1d8 cold] }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }
    - { name: Cold Breath, recharge: 5-6, targets: 30 ft. cone, save: { dc: 15, ability: con, damage: 10d8 cold, half: yes }, affects: all }
