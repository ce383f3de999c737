- name: Half-Red Dragon Veteran
  aliases: [Half-Dragon]
  size: medium
  type: humanoid
  tags: [human]
  alignment: any alignment
  cr: 5
  environments: [dungeon, mountain]
  ac: 18
  armour: plate
  hp: 65
  hit_dice: 10d8 + 20
  speed: 30 ft.
  abilities: [16, 13, 14, 10, 11, 10]
  skills: { athletics: 5, perception: 2 }
  resistant: [fire]
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 12
  languages: Common, Draconic
  actions:
    - name: Multiattack
      makes: [[Longsword, Longsword], [Longsword, Longsword, Shortsword]]
      text: The Shortsword must already be drawn.
    - name: Longsword
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 slashing
      or: { damage: 1d10 + 3 slashing, when: in two hands }
    - { name: Shortsword, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 piercing }
    - { name: Heavy Crossbow, attack: ranged, to_hit: 3, range: 100/400, damage: 1d10 + 1 piercing }
    - { name: Fire Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 15, ability: dex, damage: 7d6 fire, half: yes }, affects: all }

- name: Harpy
  plural: harpies
  size: medium
  type: monstrosity
  alignment: chaotic evil
  cr: 1
  environments: [coastal, hill, mountain]
  ac: 11
  hp: 38
  hit_dice: 7d8 + 7
  speed: 20 ft., fly 40 ft.
  abilities: [12, 13, 12, 7, 10, 13]
  passive_perception: 10
  languages: Common
  actions:
    - { name: Multiattack, makes: [[Claws, Club]] }
    - { name: Claws, attack: melee, to_hit: 3, reach: 5, damage: 2d4 + 1 slashing }
    - { name: Club, attack: melee, to_hit: 3, reach: 5, damage: 1d4 + 1 bludgeoning }
    - name: Luring Song
      affects: all
      repeats: yes
      once: yes
      targets: humanoids and giants who hear it within 300 ft.
      save: { dc: 11, ability: wis, conditions: [charmed, incapacitated], fail: while the song lasts }
      text: |-
        The song is magical, takes a bonus action each later turn, and stops if the harpy chooses or is incapacitated.
        - A victim ignores other harpies' songs, and on its turns heads straight for this one until within 5 ft., heedless of opportunity attacks.
        - It saves again as each of its turns ends, before entering harmful terrain such as a pit, and when damaged by anything but the harpy.
        - Any save ends it, and gives 24 hours' immunity to this harpy's song.

- name: Hawk
  aliases: [Falcon]
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed: 10 ft., fly 60 ft.
  abilities: [5, 16, 8, 2, 14, 6]
  skills: { perception: 4 }
  passive_perception: 14
  traits: [Keen Sight]
  actions:
    - { name: Talons, attack: melee, to_hit: 5, reach: 5, damage: 1 slashing }

- name: Hell Hound
  aliases: [Hellhound]
  size: medium
  type: fiend
  alignment: lawful evil
  cr: 3
  environments: [dungeon, mountain]
  ac: 15
  armour: natural armour
  hp: 45
  hit_dice: 7d8 + 14
  speed: 50 ft.
  abilities: [17, 12, 14, 6, 13, 6]
  skills: { perception: 5 }
  immune: [fire]
  senses: darkvision 60 ft.
  passive_perception: 15
  languages: understands Infernal but can't speak it
  traits: [Keen Hearing and Smell, Pack Tactics]
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8 + 3 piercing, 2d6 fire] }
    - { name: Fire Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 12, ability: dex, damage: 6d6 fire, half: yes }, affects: all }

- name: Hezrou
  size: large
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 8
  environments: [dungeon, swamp]
  ac: 16
  armour: natural armour
  hp: 136
  hit_dice: 13d10 + 65
  speed: 30 ft.
  abilities: [19, 17, 20, 5, 12, 13]
  saves: { str: 7, con: 8, wis: 4 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft.
  traits:
    - Magic Resistance
    - name: Stench
      targets: any creature starting its turn within 10 ft.
      save: { dc: 14, ability: con, conditions: poisoned, fail: until its next turn starts }
      text: A save gives 24 hours' immunity to this hezrou's stench.
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 2d10 + 4 piercing }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }

- name: Hill Giant
  size: huge
  type: giant
  alignment: chaotic evil
  cr: 5
  environments: [grassland, hill]
  ac: 13
  armour: natural armour
  hp: 105
  hit_dice: 10d12 + 40
  speed: 40 ft.
  abilities: [21, 8, 19, 5, 9, 6]
  skills: { perception: 2 }
  passive_perception: 12
  languages: Giant
  actions:
    - { name: Multiattack, makes: [[Greatclub, Greatclub]] }
    - { name: Greatclub, attack: melee, to_hit: 8, reach: 10, damage: 3d8 + 5 bludgeoning }
    - { name: Rock, attack: ranged, to_hit: 8, range: 60/240, damage: 3d10 + 5 bludgeoning }

- name: Hippogriff
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 1
  environments: [grassland, hill, mountain]
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed: 40 ft., fly 60 ft.
  abilities: [17, 13, 13, 2, 12, 8]
  skills: { perception: 5 }
  passive_perception: 15
  traits: [Keen Sight]
  actions:
    - { name: Multiattack, makes: [[Beak, Claws]] }
    - { name: Beak, attack: melee, to_hit: 5, reach: 5, damage: 1d10 + 3 piercing }
    - { name: Claws, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 slashing }

- name: Hobgoblin
  size: medium
  type: humanoid
  tags: [goblinoid]
  alignment: lawful evil
  cr: 1/2
  environments: [desert, dungeon, grassland, hill]
  ac: 18
  armour: chain mail, shield
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft.
  abilities: [13, 12, 12, 10, 10, 9]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Common, Goblin
  traits:
    - name: Martial Advantage
      adds_to: weapon
      extra: 2d6
      uses: 1/turn
      text: A weapon hit adds 2d6 damage if the target has one of the hobgoblin's allies, not incapacitated, within 5 ft.
  actions:
    - name: Longsword
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d8 + 1 slashing
      or: { damage: 1d10 + 1 slashing, when: in two hands }
    - { name: Longbow, attack: ranged, to_hit: 3, range: 150/600, damage: 1d8 + 1 piercing }

- name: Homunculus
  plural: homunculi
  size: tiny
  type: construct
  alignment: neutral
  cr: 0
  environments: [dungeon, urban]
  ac: 13
  armour: natural armour
  hp: 5
  hit_dice: 2d4
  speed: 20 ft., fly 40 ft.
  abilities: [4, 15, 11, 10, 10, 7]
  immune: [poison]
  immune_conditions: [charmed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: understands its creator's languages but can't speak
  traits:
    - name: Telepathic Bond
      text: On the same plane as its master, the two speak mind to mind, and it can share all that it senses.
  actions:
    - name: Bite
      lasts: 1 minute
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      save: { dc: 10, ability: con, conditions: poisoned, fail: for 1 minute }
      text: Failing by 5 or more makes that 1d10 minutes, unconscious for as long as the poison lasts.

- name: Horned Devil
  aliases: [Malebranche]
  size: large
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 11
  environments: [dungeon, urban]
  ac: 18
  armour: natural armour
  hp: 178
  hit_dice: 17d10 + 85
  speed: 20 ft., fly 60 ft.
  abilities: [22, 17, 21, 12, 16, 17]
  saves: { str: 10, dex: 7, wis: 7, cha: 7 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 13
  languages: Infernal, telepathy 120 ft.
  traits: [Devil's Sight, Magic Resistance]
  actions:
    - name: Multiattack
      makes: [[Fork, Fork, Tail], [Fork, Fork, Hurl Flame], [Fork, Tail, Hurl Flame], [Fork, Hurl Flame, Hurl Flame], [Tail, Hurl Flame, Hurl Flame], [Hurl Flame, Hurl Flame, Hurl Flame]]
    - { name: Fork, attack: melee, to_hit: 10, reach: 10, damage: 2d8 + 6 piercing }
    - name: Tail
      attack: melee
      to_hit: 10
      reach: 10
      damage: 1d8 + 6 piercing
      save: { dc: 17, ability: con, fail: a wound that drains 3d6 HP as each of the target's turns starts }
      text: Undead and constructs need not save. Each further Tail hit adds 3d6 to the drain. Magical healing closes the wound, as does anyone's action and a DC 12 Medicine check.
    - name: Hurl Flame
      attack: ranged
      spell_attack: yes
      to_hit: 7
      range: 150
      damage: 4d6 fire
      text: Sets alight a flammable object that nobody wears or carries.

- name: Hunter Shark
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [aquatic]
  ac: 12
  armour: natural armour
  hp: 45
  hit_dice: 6d10 + 12
  speed: 0 ft., swim 40 ft.
  abilities: [18, 13, 15, 1, 10, 4]
  skills: { perception: 2 }
  senses: blindsight 30 ft.
  passive_perception: 12
  traits: [Blood Frenzy, Water Breathing]
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 piercing }

- name: Hydra
  size: huge
  type: monstrosity
  alignment: unaligned
  cr: 8
  environments: [aquatic, coastal, swamp]
  ac: 15
  armour: natural armour
  hp: 172
  hit_dice: 15d12 + 75
  speed: 30 ft., swim 30 ft.
  abilities: [20, 12, 20, 2, 10, 7]
  skills: { perception: 6 }
  senses: darkvision 60 ft.
  passive_perception: 16
  traits:
    - { name: Hold Breath, text: Up to 1 hour. }
    - name: Multiple Heads
      text: It starts with five, loses one in any turn in which it takes 25 or more damage, and dies with the last. As its turn ends, two grow for each lost since its last turn, and each new head heals 10 HP; none grow if it took fire damage in that time. With two or more heads, it has advantage on saves against being blinded, charmed, deafened, frightened, stunned or unconscious.
    - name: Reactive Heads
      text: Each head after the first gives one more reaction, for opportunity attacks only.
    - { name: Wakeful, text: One head or more always stays awake. }
  actions:
    - { name: Multiattack, makes: [[Bite, Bite, Bite, Bite, Bite]], text: One for each head that it has now. }
    - { name: Bite, attack: melee, to_hit: 8, reach: 10, damage: 1d10 + 5 piercing }

- name: Hyena
  size: medium
  type: beast
  alignment: unaligned
  cr: 0
  environments: [desert, grassland]
  ac: 11
  hp: 5
  hit_dice: 1d8 + 1
  speed: 50 ft.
  abilities: [11, 13, 12, 2, 12, 5]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Pack Tactics]
  actions:
    - { name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1d6 piercing }
