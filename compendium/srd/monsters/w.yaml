- name: Warhorse
  size: large
  type: beast
  alignment: unaligned
  cr: 1/2
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed: 60 ft.
  abilities: [18, 12, 13, 2, 12, 7]
  passive_perception: 11
  traits:
    - name: Trampling Charge
      adds_to: Hooves
      targets: a target it runs straight at for 20 ft. or more and hits with Hooves that turn
      save: { dc: 14, ability: str, conditions: prone }
      text: If the target is prone, Hooves on it again as a bonus action.
  actions:
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 bludgeoning }

- name: Warhorse Skeleton
  size: large
  type: undead
  alignment: lawful evil
  cr: 1/2
  environments: [desert, grassland]
  ac: 13
  armour: barding scraps
  hp: 22
  hit_dice: 3d10 + 6
  speed: 60 ft.
  abilities: [18, 12, 15, 2, 8, 5]
  vulnerable: [bludgeoning]
  immune: [poison]
  immune_conditions: [exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 9
  actions:
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 bludgeoning }

- name: Water Elemental
  size: large
  type: elemental
  alignment: neutral
  cr: 5
  environments: [aquatic, coastal, swamp]
  ac: 14
  armour: natural armour
  hp: 114
  hit_dice: 12d10 + 48
  speed: 30 ft., swim 90 ft.
  abilities: [18, 14, 18, 5, 10, 8]
  resistant: [acid, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Aquan
  traits:
    - { name: Water Form, text: "Can stop in an enemy's space, and fits through a 1-inch gap without squeezing." }
    - { name: Freeze, text: Cold damage takes 20 ft. off its speed until its next turn ends. }
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 bludgeoning }
    - name: Whelm
      affects: all
      recharge: 4-6
      targets: each creature in its space
      save: { dc: 15, ability: str, damage: 2d8 + 4 bludgeoning }
      text: |-
        One that saves is pushed out. One that fails, if Large or smaller, is grappled (escape DC 14).
        - While held, it is restrained, has only water to breathe, and takes 2d8 + 4 bludgeoning as each of the elemental's turns starts.
        - The elemental holds one Large creature, or two smaller.
        - From within 5 ft., a DC 14 Str check, as an action, pulls out a creature or object.

- name: Weasel
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed: 30 ft.
  abilities: [3, 16, 8, 2, 12, 3]
  skills: { perception: 3, stealth: 5 }
  passive_perception: 13
  traits: [Keen Hearing and Smell]
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1 piercing }

- name: Werebear
  size: medium
  type: humanoid
  tags: [human, shapechanger]
  alignment: neutral good
  cr: 5
  environments: [forest]
  ac: 10
  armour: 11 with natural armour in bear or hybrid form
  hp: 135
  hit_dice: 18d8 + 54
  speed: 30 ft. (as bear or hybrid, 40 ft. and climb 30 ft.)
  abilities: [19, 10, 17, 11, 12, 12]
  skills: { perception: 7 }
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  passive_perception: 17
  languages: Common (can't speak in bear form)
  traits:
    - name: Shapechanger
      text: "Action: becomes a Large bear, a Large hybrid, or its true humanoid self. Size, AC and speed change; its gear does not. Reverts on death."
    - Keen Smell
  actions:
    - { name: Multiattack, makes: [[Claw, Claw], [Greataxe, Greataxe]] }
    - name: Bite
      only: bear or hybrid form
      attack: melee
      to_hit: 7
      reach: 5
      damage: 2d10 + 4 piercing
      save: { dc: 14, ability: con, fail: cursed with werebear lycanthropy }
      text: Only a humanoid need save.
    - { name: Claw, only: bear or hybrid form, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 slashing }
    - { name: Greataxe, only: humanoid or hybrid form, attack: melee, to_hit: 7, reach: 5, damage: 1d12 + 4 slashing }

- name: Wereboar
  size: medium
  type: humanoid
  tags: [human, shapechanger]
  alignment: neutral evil
  cr: 4
  environments: [forest, grassland, hill]
  ac: 10
  armour: 11 with natural armour in boar or hybrid form
  hp: 78
  hit_dice: 12d8 + 24
  speed: 30 ft. (40 ft. in boar form)
  abilities: [17, 10, 15, 10, 11, 8]
  skills: { perception: 2 }
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  passive_perception: 12
  languages: Common (can't speak in boar form)
  traits:
    - name: Shapechanger
      text: "Action: becomes a boar, a hybrid, or its true humanoid self. AC and speed change; its gear does not. Reverts on death."
    - name: Charge
      adds_to: Tusks
      only: boar or hybrid form
      targets: a target it runs straight at for 15 ft. or more and hits with Tusks that turn
      damage: 2d6 slashing
      save: { dc: 13, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - { name: Relentless, uses: 1/short rest, text: Damage of 14 or less that would take it to 0 HP leaves it on 1. }
  actions:
    - { name: Multiattack, only: humanoid or hybrid form, makes: [[Maul, Maul], [Maul, Tusks]] }
    - { name: Maul, only: humanoid or hybrid form, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 bludgeoning }
    - name: Tusks
      only: boar or hybrid form
      attack: melee
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 slashing
      save: { dc: 12, ability: con, fail: cursed with wereboar lycanthropy }
      text: Only a humanoid need save.

- name: Wererat
  size: medium
  type: humanoid
  tags: [human, shapechanger]
  alignment: lawful evil
  cr: 2
  environments: [urban]
  ac: 12
  hp: 33
  hit_dice: 6d8 + 6
  speed: 30 ft.
  abilities: [10, 15, 12, 11, 10, 8]
  skills: { perception: 2, stealth: 4 }
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: darkvision 60 ft. (rat form only)
  passive_perception: 12
  languages: Common (can't speak in rat form)
  traits:
    - name: Shapechanger
      text: "Action: becomes a giant rat, a hybrid, or its true humanoid self. Its size changes; its gear does not. Reverts on death."
    - Keen Smell
  actions:
    - name: Multiattack
      only: humanoid or hybrid form
      makes: [[Shortsword, Shortsword], [Shortsword, Bite], [Shortsword, Hand Crossbow], [Hand Crossbow, Hand Crossbow], [Hand Crossbow, Bite]]
    - name: Bite
      only: rat or hybrid form
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      save: { dc: 11, ability: con, fail: cursed with wererat lycanthropy }
      text: Only a humanoid need save.
    - { name: Shortsword, only: humanoid or hybrid form, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Hand Crossbow, only: humanoid or hybrid form, attack: ranged, to_hit: 4, range: 30/120, damage: 1d6 + 2 piercing }

- name: Weretiger
  size: medium
  type: humanoid
  tags: [human, shapechanger]
  alignment: neutral
  cr: 4
  environments: [forest, grassland]
  ac: 12
  hp: 120
  hit_dice: 16d8 + 48
  speed: 30 ft. (40 ft. in tiger form)
  abilities: [17, 15, 16, 10, 13, 11]
  skills: { perception: 5, stealth: 4 }
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  senses: darkvision 60 ft.
  passive_perception: 15
  languages: Common (can't speak in tiger form)
  traits:
    - name: Shapechanger
      text: "Action: becomes a tiger, a hybrid, or its true humanoid self. Size and speed change; its gear does not. Reverts on death."
    - Keen Hearing and Smell
    - name: Pounce
      adds_to: Claw
      only: tiger or hybrid form
      targets: a target it runs straight at for 15 ft. or more and hits with Claw that turn
      save: { dc: 14, ability: str, conditions: prone }
      text: If the target is prone, one Bite on it as a bonus action.
  actions:
    - { name: Multiattack, only: humanoid or hybrid form, makes: [[Scimitar, Scimitar], [Longbow, Longbow], [Claw, Claw]] }
    - name: Bite
      only: tiger or hybrid form
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d10 + 3 piercing
      save: { dc: 13, ability: con, fail: cursed with weretiger lycanthropy }
      text: Only a humanoid need save.
    - { name: Claw, only: tiger or hybrid form, attack: melee, to_hit: 5, reach: 5, damage: 1d8 + 3 slashing }
    - { name: Scimitar, only: humanoid or hybrid form, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 slashing }
    - { name: Longbow, only: humanoid or hybrid form, attack: ranged, to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing }

- name: Werewolf
  plural: werewolves
  size: medium
  type: humanoid
  tags: [human, shapechanger]
  alignment: chaotic evil
  cr: 3
  environments: [forest, hill, urban]
  ac: 11
  armour: 12 with natural armour in wolf or hybrid form
  hp: 58
  hit_dice: 9d8 + 18
  speed: 30 ft. (40 ft. in wolf form)
  abilities: [15, 13, 14, 10, 11, 10]
  skills: { perception: 4, stealth: 3 }
  immune: [nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  passive_perception: 14
  languages: Common (can't speak in wolf form)
  traits:
    - name: Shapechanger
      text: "Action: becomes a wolf, a hybrid, or its true humanoid self. AC and speed change; its gear does not. Reverts on death."
    - Keen Hearing and Smell
  actions:
    - { name: Multiattack, only: humanoid or hybrid form, makes: [[Bite, Claws], [Spear, Spear]] }
    - name: Bite
      only: wolf or hybrid form
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 piercing
      save: { dc: 12, ability: con, fail: cursed with werewolf lycanthropy }
      text: Only a humanoid need save.
    - { name: Claws, only: hybrid form, attack: melee, to_hit: 4, reach: 5, damage: 2d4 + 2 slashing }
    - name: Spear
      only: humanoid form
      attack: melee or ranged
      to_hit: 4
      reach: 5
      range: 20/60
      damage: 1d6 + 2 piercing
      or: { damage: 1d8 + 2 piercing, when: two-handed in melee }

- name: Wight
  size: medium
  type: undead
  alignment: neutral evil
  cr: 3
  environments: [dungeon, hill, swamp, urban]
  ac: 14
  armour: studded leather
  hp: 45
  hit_dice: 6d8 + 18
  speed: 30 ft.
  abilities: [15, 14, 16, 10, 13, 15]
  skills: { perception: 3, stealth: 4 }
  resistant: [necrotic, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [poison]
  immune_conditions: [exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 13
  languages: those it knew in life
  traits: [Sunlight Sensitivity]
  actions:
    - { name: Multiattack, makes: [[Longsword, Longsword], [Longsword, Life Drain], [Longbow, Longbow]] }
    - name: Life Drain
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 necrotic
      save: { dc: 13, ability: con, fail: its HP maximum falls by the damage until a long rest }
      text: A maximum of 0 is death. A humanoid killed by this attack rises in 24 hours as a {monster zombie} that the wight controls (12 at most), unless first revived or its body destroyed.
    - name: Longsword
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 slashing
      or: { damage: 1d10 + 2 slashing, when: two-handed }
    - { name: Longbow, attack: ranged, to_hit: 4, range: 150/600, damage: 1d8 + 2 piercing }

- name: Will-o'-Wisp
  aliases: [Will-o'-the-Wisp]
  size: tiny
  type: undead
  alignment: chaotic evil
  cr: 2
  environments: [swamp]
  ac: 19
  hp: 22
  hit_dice: 9d4
  speed: 0 ft., fly 50 ft. (hover)
  abilities: [1, 28, 10, 13, 14, 11]
  resistant: [acid, cold, fire, necrotic, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [lightning, poison]
  immune_conditions: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
  senses: darkvision 120 ft.
  passive_perception: 12
  languages: those it knew in life
  traits:
    - name: Consume Life
      targets: one living creature at 0 HP that it sees within 5 ft.
      save: { dc: 10, ability: con, fail: dies }
      text: This is magic, and takes a bonus action. The death heals the wisp 3d6 HP.
    - { name: Ephemeral, text: Wears and carries nothing. }
    - Incorporeal Movement
    - name: Variable Illumination
      text: Bright light for 5 to 20 ft., and dim for as far again. A bonus action changes the distance.
  actions:
    - { name: Shock, attack: melee, spell_attack: yes, to_hit: 4, reach: 5, damage: 2d8 lightning }
    - name: Invisibility
      text: Magically invisible, light and all, until it attacks, uses Consume Life or loses concentration.

- name: Winter Wolf
  plural: winter wolves
  size: large
  type: monstrosity
  alignment: neutral evil
  cr: 3
  environments: [mountain]
  ac: 13
  armour: natural armour
  hp: 75
  hit_dice: 10d10 + 20
  speed: 50 ft.
  abilities: [18, 13, 14, 7, 12, 8]
  skills: { perception: 5, stealth: 3 }
  immune: [cold]
  passive_perception: 15
  languages: Common, Giant, Winter Wolf
  traits:
    - Keen Hearing and Smell
    - Pack Tactics
    - { name: Snow Camouflage, text: Advantage on Stealth to hide in snow. }
  actions:
    - name: Bite
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d6 + 4 piercing
      save: { dc: 14, ability: str, conditions: prone }
    - { name: Cold Breath, recharge: 5-6, targets: 15 ft. cone, save: { dc: 12, ability: dex, damage: 4d8 cold, half: yes }, affects: all }

- name: Wolf
  plural: wolves
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [forest, grassland, hill, mountain]
  ac: 13
  armour: natural armour
  hp: 11
  hit_dice: 2d8 + 2
  speed: 40 ft.
  abilities: [12, 15, 12, 3, 12, 6]
  skills: { perception: 3, stealth: 4 }
  passive_perception: 13
  traits: [Keen Hearing and Smell, Pack Tactics]
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 2d4 + 2 piercing
      save: { dc: 11, ability: str, conditions: prone }

- name: Worg
  size: large
  type: monstrosity
  alignment: neutral evil
  cr: 1/2
  environments: [forest, grassland, hill]
  ac: 13
  armour: natural armour
  hp: 26
  hit_dice: 4d10 + 4
  speed: 50 ft.
  abilities: [16, 13, 13, 7, 11, 8]
  skills: { perception: 4 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Goblin, Worg
  traits: [Keen Hearing and Smell]
  actions:
    - name: Bite
      attack: melee
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 piercing
      save: { dc: 13, ability: str, conditions: prone }

- name: Wraith
  size: medium
  type: undead
  alignment: neutral evil
  cr: 5
  environments: [desert, dungeon, swamp]
  ac: 13
  hp: 67
  hit_dice: 9d8 + 27
  speed: 0 ft., fly 60 ft. (hover)
  abilities: [6, 16, 16, 12, 14, 15]
  resistant: [acid, cold, fire, lightning, thunder, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [necrotic, poison]
  immune_conditions: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: those it knew in life
  traits: [Incorporeal Movement, Sunlight Sensitivity]
  actions:
    - name: Life Drain
      attack: melee
      to_hit: 6
      reach: 5
      damage: 4d8 + 3 necrotic
      save: { dc: 14, ability: con, fail: its HP maximum falls by the damage until a long rest }
      text: A maximum of 0 is death.
    - name: Create Specter
      targets: one humanoid within 10 ft. that died by violence in the last minute
      text: It rises as a {monster specter} that the wraith controls (7 at most), at the corpse or in the nearest free space.

- name: Wyvern
  size: large
  type: dragon
  alignment: unaligned
  cr: 6
  environments: [coastal, forest, hill, mountain]
  ac: 13
  armour: natural armour
  hp: 110
  hit_dice: 13d10 + 39
  speed: 20 ft., fly 80 ft.
  abilities: [19, 10, 16, 5, 12, 6]
  skills: { perception: 4 }
  senses: darkvision 60 ft.
  passive_perception: 14
  actions:
    - { name: Multiattack, makes: [[Bite, Stinger], [Bite, Claws], [Claws, Stinger]], text: Claws only while flying. }
    - { name: Bite, attack: melee, to_hit: 7, reach: 10, damage: 2d6 + 4 piercing }
    - { name: Claws, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 4 slashing }
    - name: Stinger
      attack: melee
      to_hit: 7
      reach: 10
      damage: 2d6 + 4 piercing
      save: { dc: 15, ability: con, damage: 7d6 poison, half: yes }
