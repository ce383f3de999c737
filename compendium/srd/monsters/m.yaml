- name: Mage
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 6
  environments: [coastal, dungeon, urban]
  ac: 12
  armour: 15 with mage armor
  hp: 40
  hit_dice: 9d8
  speed: 30 ft.
  abilities: [9, 14, 11, 17, 12, 11]
  saves: { int: 6, wis: 4 }
  skills: { arcana: 6, history: 6 }
  passive_perception: 11
  languages: any four languages
  spellcasting:
    ability: int
    level: 9
    dc: 14
    to_hit: 6
    slots: [4, 3, 3, 3, 1]
    spells: [fire bolt, light, mage hand, prestidigitation, detect magic, mage armor, magic missile, shield, misty step, suggestion, counterspell, fireball, fly, greater invisibility, ice storm, cone of cold]
  actions:
    - { name: Dagger, attack: melee or ranged, to_hit: 5, reach: 5, range: 20/60, damage: 1d4 + 2 piercing }

- name: Magma Mephit
  size: small
  type: elemental
  alignment: neutral evil
  cr: 1/2
  environments: [dungeon, mountain]
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  speed: 30 ft., fly 30 ft.
  abilities: [8, 12, 12, 7, 10, 10]
  skills: { stealth: 3 }
  vulnerable: [cold]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Ignan, Terran
  traits:
    - { name: Death Burst, targets: all within 5 ft. when it dies, save: { dc: 11, ability: dex, damage: 2d6 fire, half: yes } }
    - { name: False Appearance, text: Passes for a heap of magma while still. }
  spellcasting:
    innate: yes
    ability: cha
    dc: 10
    daily:
      1: [heat metal]
    text: No material components.
  actions:
    - { name: Claws, attack: melee, to_hit: 3, reach: 5, damage: [1d4 + 1 slashing, 1d4 fire] }
    - { name: Fire Breath, recharge: 6, targets: 15 ft. cone, save: { dc: 11, ability: dex, damage: 2d6 fire, half: yes }, affects: all }

- name: Magmin
  size: small
  type: elemental
  alignment: chaotic neutral
  cr: 1/2
  environments: [dungeon, urban]
  ac: 14
  armour: natural armour
  hp: 9
  hit_dice: 2d6 + 2
  speed: 30 ft.
  abilities: [7, 15, 12, 8, 11, 10]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Ignan
  traits:
    - name: Death Burst
      targets: all within 10 ft. when it dies
      save: { dc: 11, ability: dex, damage: 2d6 fire, half: yes }
      text: Flammable objects there catch fire, unless worn or carried.
    - name: Ignited Illumination
      text: Flares up or goes out as a bonus action. Alight, it gives bright light for 10 ft., and dim for 10 ft. more.
  actions:
    - name: Touch
      attack: melee
      to_hit: 4
      reach: 5
      damage: 2d6 fire
      text: "A creature or flammable object burns: 1d6 fire as each of its turns ends, until someone spends an action to put it out."

- name: Mammoth
  size: huge
  type: beast
  alignment: unaligned
  cr: 6
  environments: [grassland]
  ac: 13
  armour: natural armour
  hp: 126
  hit_dice: 11d12 + 55
  speed: 40 ft.
  abilities: [24, 9, 21, 3, 11, 6]
  passive_perception: 10
  traits:
    - name: Trampling Charge
      adds_to: Gore
      targets: a target it runs straight at for 20 ft. or more and hits with Gore that turn
      save: { dc: 18, ability: str, conditions: prone }
      text: Against a prone target it can then Stomp as a bonus action.
  actions:
    - { name: Gore, attack: melee, to_hit: 10, reach: 10, damage: 4d8 + 7 piercing }
    - { name: Stomp, attack: melee, to_hit: 10, reach: 5, targets: one prone creature, damage: 4d10 + 7 bludgeoning, needs: prone }

- name: Manticore
  size: large
  type: monstrosity
  alignment: lawful evil
  cr: 3
  environments: [coastal, grassland, hill, mountain]
  ac: 14
  armour: natural armour
  hp: 68
  hit_dice: 8d10 + 24
  speed: 30 ft., fly 50 ft.
  abilities: [17, 16, 17, 7, 12, 8]
  senses: darkvision 60 ft.
  passive_perception: 11
  languages: Common
  traits:
    - name: Tail Spike Regrowth
      text: It has 24 spikes, and a long rest regrows those spent.
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw], [Tail Spike, Tail Spike, Tail Spike]] }
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d8 + 3 piercing }
    - { name: Claw, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 slashing }
    - { name: Tail Spike, uses: 24/long rest, attack: ranged, to_hit: 5, range: 100/200, damage: 1d8 + 3 piercing }

- name: Marilith
  size: large
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 16
  environments: [dungeon]
  ac: 18
  armour: natural armour
  hp: 189
  hit_dice: 18d10 + 90
  speed: 40 ft.
  abilities: [18, 20, 20, 18, 16, 20]
  saves: { str: 9, con: 10, wis: 8, cha: 10 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft.
  traits:
    - Magic Resistance
    - Magic Weapons
    - { name: Reactive, text: Has a reaction on every turn of a fight. }
  actions:
    - { name: Multiattack, makes: [[Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail]] }
    - { name: Longsword, attack: melee, to_hit: 9, reach: 5, damage: 2d8 + 4 slashing }
    - name: Tail
      attack: melee
      to_hit: 9
      reach: 10
      damage: 2d10 + 4 bludgeoning
      text: A Medium or smaller creature is grappled and restrained (escape DC 19). While it is held, the Tail hits it without a roll, and can attack no other.
    - name: Teleport
      text: Magically moves, gear and all, to a free space it sees within 120 ft.
  reactions:
    - name: Parry
      ac_bonus: 5
      text: "+5 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon."

- name: Mastiff
  aliases: [Dog]
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [grassland, urban]
  ac: 12
  hp: 5
  hit_dice: 1d8 + 1
  speed: 40 ft.
  abilities: [13, 14, 12, 3, 12, 7]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Hearing and Smell]
  actions:
    - name: Bite
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 piercing
      save: { dc: 11, ability: str, conditions: prone }

- name: Medusa
  size: medium
  type: monstrosity
  alignment: lawful evil
  cr: 6
  environments: [desert, dungeon, swamp]
  ac: 15
  armour: natural armour
  hp: 127
  hit_dice: 17d8 + 51
  speed: 30 ft.
  abilities: [10, 15, 16, 12, 13, 15]
  skills: { deception: 5, insight: 4, perception: 4, stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Common
  traits:
    - name: Petrifying Gaze
      targets: any creature that starts its turn within 30 ft. and can see its eyes
      save: { dc: 14, ability: con, conditions: restrained }
      text: |-
        The target saves again as its next turn ends: success frees it, and failure leaves it petrified until {spell greater restoration} or other magic undoes that. Failing the first save by 5 or more petrifies at once.
        - The medusa picks who must save. It must see them, and not be incapacitated.
        - Unless surprised, a creature can look away as its turn starts: no save, but it cannot see the medusa until its next turn starts. If it looks before then, it saves at once.
        - Its own reflection, seen within 30 ft. in bright light, turns the gaze on the medusa.
  actions:
    - { name: Multiattack, makes: [[Snake Hair, Shortsword, Shortsword], [Longbow, Longbow]] }
    - { name: Snake Hair, attack: melee, to_hit: 5, reach: 5, damage: [1d4 + 2 piercing, 4d6 poison] }
    - { name: Shortsword, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Longbow, attack: ranged, to_hit: 5, range: 150/600, damage: [1d8 + 2 piercing, 2d6 poison] }

- name: Merfolk
  plural: merfolk
  aliases: [Mermaid, Merman]
  size: medium
  type: humanoid
  tags: [merfolk]
  alignment: neutral
  cr: 1/8
  environments: [aquatic]
  ac: 11
  hp: 11
  hit_dice: 2d8 + 2
  speed: 10 ft., swim 40 ft.
  abilities: [10, 13, 12, 11, 11, 12]
  skills: { perception: 2 }
  passive_perception: 12
  languages: Aquan, Common
  traits: [Amphibious]
  actions:
    - name: Spear
      attack: melee or ranged
      to_hit: 2
      reach: 5
      range: 20/60
      damage: 1d6 piercing
      or: { damage: 1d8 piercing, when: in two hands in melee }

- name: Merrow
  plural: merrow
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 2
  environments: [aquatic, coastal]
  ac: 13
  armour: natural armour
  hp: 45
  hit_dice: 6d10 + 12
  speed: 10 ft., swim 40 ft.
  abilities: [18, 10, 15, 8, 10, 9]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Abyssal, Aquan
  traits: [Amphibious]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws], [Bite, Harpoon]] }
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 1d8 + 4 piercing }
    - { name: Claws, attack: melee, to_hit: 6, reach: 5, damage: 2d4 + 4 slashing }
    - name: Harpoon
      attack: melee or ranged
      to_hit: 6
      reach: 5
      range: 20/60
      damage: 2d6 + 4 piercing
      text: A Huge or smaller creature must win a Str contest with it, or be hauled up to 20 ft. closer.

- name: Mimic
  size: medium
  type: monstrosity
  tags: [shapechanger]
  alignment: neutral
  cr: 2
  environments: [dungeon, urban]
  ac: 12
  armour: natural armour
  hp: 58
  hit_dice: 9d8 + 18
  speed: 15 ft.
  abilities: [17, 12, 15, 5, 13, 8]
  skills: { stealth: 5 }
  immune: [acid]
  immune_conditions: [prone]
  senses: darkvision 60 ft.
  passive_perception: 11
  traits:
    - name: Shapechanger
      text: As an action, becomes an object or its shapeless self again. Its statistics and gear do not change. Death returns it to its own form.
    - name: Adhesive
      only: object form
      text: Whatever touches it sticks. A stuck creature, if Huge or smaller, is grappled (escape DC 13, with disadvantage).
    - { name: False Appearance, only: object form, text: Passes for the real thing while still. }
    - { name: Grappler, text: Advantage to hit a creature that it is grappling. }
  actions:
    - name: Pseudopod
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 bludgeoning
      text: In object form, its Adhesive catches the target.
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [1d8 + 3 piercing, 1d8 acid] }

- name: Minotaur
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 3
  environments: [dungeon]
  ac: 14
  armour: natural armour
  hp: 76
  hit_dice: 9d10 + 27
  speed: 40 ft.
  abilities: [18, 11, 16, 6, 16, 9]
  skills: { perception: 7 }
  senses: darkvision 60 ft.
  passive_perception: 17
  languages: Abyssal
  traits:
    - name: Charge
      adds_to: Gore
      targets: a target it runs straight at for 10 ft. or more and hits with Gore that turn
      damage: 2d8 piercing
      save: { dc: 14, ability: str, conditions: prone }
      text: The damage adds to the hit's. Failing also pushes it up to 10 ft.
    - { name: Labyrinthine Recall, text: Never forgets a route it has taken. }
    - name: Reckless
      text: As its turn starts, it can choose to have advantage on that turn's melee weapon attacks. Attacks on it then have advantage until its next turn starts.
  actions:
    - { name: Greataxe, attack: melee, to_hit: 6, reach: 5, damage: 2d12 + 4 slashing }
    - { name: Gore, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 piercing }

- name: Minotaur Skeleton
  size: large
  type: undead
  alignment: lawful evil
  cr: 2
  environments: [desert, dungeon]
  ac: 12
  armour: natural armour
  hp: 67
  hit_dice: 9d10 + 18
  speed: 40 ft.
  abilities: [18, 11, 15, 6, 8, 5]
  vulnerable: [bludgeoning]
  immune: [poison]
  immune_conditions: [exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 9
  languages: understands Abyssal but can't speak
  traits:
    - name: Charge
      adds_to: Gore
      targets: a target it runs straight at for 10 ft. or more and hits with Gore that turn
      damage: 2d8 piercing
      save: { dc: 14, ability: str, conditions: prone }
      text: The damage adds to the hit's. Failing also pushes it up to 10 ft.
  actions:
    - { name: Greataxe, attack: melee, to_hit: 6, reach: 5, damage: 2d12 + 4 slashing }
    - { name: Gore, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 piercing }

- name: Mule
  aliases: [Donkey]
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/8
  ac: 10
  hp: 11
  hit_dice: 2d8 + 2
  speed: 40 ft.
  abilities: [14, 10, 13, 2, 10, 5]
  passive_perception: 10
  traits:
    - { name: Beast of Burden, text: Carries loads as if it were Large. }
    - Sure-Footed
  actions:
    - { name: Hooves, attack: melee, to_hit: 2, reach: 5, damage: 1d4 + 2 bludgeoning }

- name: Mummy
  plural: mummies
  size: medium
  type: undead
  alignment: lawful evil
  cr: 3
  environments: [desert, dungeon]
  ac: 11
  armour: natural armour
  hp: 58
  hit_dice: 9d8 + 18
  speed: 20 ft.
  abilities: [16, 8, 15, 6, 10, 12]
  saves: { wis: 2 }
  vulnerable: [fire]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [necrotic, poison]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: those it spoke when alive
  actions:
    - { name: Multiattack, makes: [[Dreadful Glare, Rotting Fist]] }
    - name: Rotting Fist
      attack: melee
      to_hit: 5
      reach: 5
      damage: [2d6 + 3 bludgeoning, 3d6 necrotic]
      save: { dc: 12, ability: con, fail: cursed with mummy rot }
      text: The victim regains no HP, and its HP maximum falls by 3d6 every 24 hours; at 0 it dies and crumbles to dust. It takes {spell remove curse} or other magic to lift.
    - name: Dreadful Glare
      once: yes
      lasts: own turn ends
      targets: one creature within 60 ft., if each can see the other
      save: { dc: 11, ability: wis, conditions: frightened, fail: until the mummy's next turn ends }
      text: Failing by 5 or more leaves it paralyzed for as long. A save gives 24 hours' immunity to every mummy's glare, but not to a {monster mummy lord | mummy lord's}. This is magic.

- name: Mummy Lord
  size: medium
  type: undead
  alignment: lawful evil
  cr: 15
  environments: [desert, dungeon]
  ac: 17
  armour: natural armour
  hp: 97
  hit_dice: 13d8 + 39
  speed: 20 ft.
  abilities: [18, 10, 17, 11, 18, 16]
  saves: { con: 8, int: 5, wis: 9, cha: 8 }
  skills: { history: 5, religion: 5 }
  vulnerable: [fire]
  immune: [necrotic, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: those it spoke when alive
  traits:
    - Magic Resistance
    - name: Rejuvenation
      text: If its heart is whole, it re-forms within 5 ft. of that, at full HP, 24 hours after being destroyed.
  spellcasting:
    ability: wis
    level: 10
    dc: 17
    to_hit: 9
    slots: [4, 3, 3, 3, 2, 1]
    spells: [sacred flame, thaumaturgy, command, guiding bolt, shield of faith, hold person, silence, spiritual weapon, animate dead, dispel magic, divination, guardian of faith, contagion, insect plague, harm]
  actions:
    - { name: Multiattack, makes: [[Dreadful Glare, Rotting Fist]] }
    - name: Rotting Fist
      attack: melee
      to_hit: 9
      reach: 5
      damage: [3d6 + 4 bludgeoning, 6d6 necrotic]
      save: { dc: 16, ability: con, fail: cursed with mummy rot }
      text: The victim regains no HP, and its HP maximum falls by 3d6 every 24 hours; at 0 it dies and crumbles to dust. It takes {spell remove curse} or other magic to lift.
    - name: Dreadful Glare
      once: yes
      lasts: own turn ends
      targets: one creature within 60 ft., if each can see the other
      save: { dc: 16, ability: wis, conditions: frightened, fail: until the mummy lord's next turn ends }
      text: Failing by 5 or more leaves it paralyzed for as long. A save gives 24 hours' immunity to the glare of any {monster mummy} or mummy lord. This is magic.
  legendary:
    - { name: Attack, makes: [[Rotting Fist], [Dreadful Glare]] }
    - name: Blinding Dust
      affects: all
      lasts: target's turn ends
      targets: all within 5 ft.
      save: { dc: 16, ability: con, conditions: blinded, fail: until the target's next turn ends }
      text: This is magic.
    - name: Blasphemous Word
      affects: all
      lasts: own turn ends
      cost: 2
      targets: each non-undead within 10 ft. that hears it
      save: { dc: 16, ability: con, conditions: stunned, fail: until the mummy lord's next turn ends }
      text: This is magic.
    - name: Channel Negative Energy
      cost: 2
      text: Until its next turn ends, magic stops every creature within 60 ft. from regaining HP. Walls and corners are no protection.
    - name: Whirlwind of Sand
      cost: 2
      text: Magically travels up to 60 ft. as a sandstorm, gear and all, then re-forms. On the way it is immune to damage, and to grappled, petrified, prone, restrained and stunned.
