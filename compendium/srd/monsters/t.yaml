- name: Tarrasque
  size: gargantuan
  type: monstrosity
  tags: [titan]
  alignment: unaligned
  cr: 30
  environments: [grassland]
  ac: 25
  armour: natural armour
  hp: 676
  hit_dice: 33d20 + 330
  speed: 40 ft.
  abilities: [30, 11, 30, 3, 11, 11]
  saves: { int: 5, wis: 9, cha: 9 }
  immune: [fire, poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, frightened, paralyzed, poisoned]
  senses: blindsight 120 ft.
  passive_perception: 10
  traits:
    - { name: Legendary Resistance, uses: 3/day }
    - Magic Resistance
    - name: Reflective Carapace
      text: "Line spells, spells with a ranged attack roll and {spell magic missile} do nothing to it. Roll 1d6 when one targets it: on a 6, the spell rebounds on its caster as if from the tarrasque."
    - Siege Monster
  actions:
    - name: Multiattack
      makes: [[Frightful Presence, Bite, Claw, Claw, Horns, Tail], [Frightful Presence, Swallow, Claw, Claw, Horns, Tail]]
      text: It may skip Frightful Presence.
    - name: Bite
      attack: melee
      to_hit: 19
      reach: 10
      damage: 4d12 + 10 piercing
      conditions: [grappled, restrained]
      escape: 20
      text: While it holds on, it can bite no one else.
    - { name: Claw, attack: melee, to_hit: 19, reach: 15, damage: 4d8 + 10 slashing }
    - { name: Horns, attack: melee, to_hit: 19, reach: 10, damage: 4d10 + 10 piercing }
    - name: Tail
      attack: melee
      to_hit: 19
      reach: 20
      damage: 4d6 + 10 bludgeoning
      save: { dc: 20, ability: str, conditions: prone }
    - name: Frightful Presence
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: creatures it chooses within 120 ft. that are aware of it
      save: { dc: 17, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends, with disadvantage while the tarrasque is in sight. A success, or the effect ending, gives 24 hours' immunity.
    - name: Swallow
      needs: grappled
      makes: [[Bite]]
      text: |-
        Against a Large or smaller creature it is grappling. A hit also swallows the target, ending the grapple.
        - Inside, the victim is blinded and restrained, has total cover from outside, and takes 16d6 acid as each of the tarrasque's turns starts.
        - After 60 or more damage in one turn from a creature inside, the tarrasque makes a DC 20 Con save as that turn ends, or spits everyone out, prone, within 10 ft.
        - The tarrasque's death ends the restraint: 30 ft. of movement gets out, prone.
  legendary:
    - { name: Attack, makes: [[Claw], [Tail]] }
    - { name: Move, text: Up to half its speed. }
    - { name: Chomp, cost: 2, makes: [[Bite], [Swallow]] }

- name: Thug
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-good alignment
  cr: 1/2
  environments: [coastal, urban]
  ac: 11
  armour: leather armour
  hp: 32
  hit_dice: 5d8 + 10
  speed: 30 ft.
  abilities: [15, 11, 14, 10, 10, 11]
  skills: { intimidation: 2 }
  passive_perception: 10
  languages: any one language (usually Common)
  traits: [Pack Tactics]
  actions:
    - { name: Multiattack, makes: [[Mace, Mace]] }
    - { name: Mace, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning }
    - { name: Heavy Crossbow, attack: ranged, to_hit: 2, range: 100/400, damage: 1d10 piercing }

- name: Tiger
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [forest, grassland]
  ac: 12
  hp: 37
  hit_dice: 5d10 + 10
  speed: 40 ft.
  abilities: [17, 15, 14, 3, 12, 8]
  skills: { perception: 3, stealth: 6 }
  senses: darkvision 60 ft.
  passive_perception: 13
  traits:
    - Keen Smell
    - name: Pounce
      adds_to: Claw
      targets: a target it runs straight at for 20 ft. or more and hits with Claw that turn
      save: { dc: 13, ability: str, conditions: prone }
      text: If the target is prone, one Bite on it as a bonus action.
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d10 + 3 piercing }
    - { name: Claw, attack: melee, to_hit: 5, reach: 5, damage: 1d8 + 3 slashing }

- name: Treant
  size: huge
  type: plant
  alignment: chaotic good
  cr: 9
  environments: [forest, swamp]
  ac: 16
  armour: natural armour
  hp: 138
  hit_dice: 12d12 + 60
  speed: 30 ft.
  abilities: [23, 8, 21, 12, 16, 12]
  vulnerable: [fire]
  resistant: [bludgeoning, piercing]
  passive_perception: 13
  languages: Common, Druidic, Elvish, Sylvan
  traits:
    - { name: False Appearance, text: "While still, passes perfectly for a tree." }
    - Siege Monster
  actions:
    - { name: Multiattack, makes: [[Slam, Slam]] }
    - { name: Slam, attack: melee, to_hit: 10, reach: 5, damage: 3d6 + 6 bludgeoning }
    - { name: Rock, attack: ranged, to_hit: 10, range: 60/180, damage: 4d10 + 6 bludgeoning }
    - name: Animate Trees
      uses: 1/day
      targets: up to 2 trees it sees within 60 ft.
      text: Each magically wakes as an allied treant with Int 1, Cha 1, no speech and only Slam. That ends after 1 day, when it or the treant dies, when they are over 120 ft. apart, or at the treant's bonus action. It then takes root if it can.

- name: Tribal Warrior
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1/8
  environments: [coastal, desert, grassland, mountain, swamp]
  ac: 12
  armour: hide armour
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft.
  abilities: [13, 11, 12, 8, 11, 8]
  passive_perception: 10
  languages: any one language
  traits: [Pack Tactics]
  actions:
    - name: Spear
      attack: melee or ranged
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6 + 1 piercing
      or: { damage: 1d8 + 1 piercing, when: two-handed in melee }

- name: Triceratops
  size: huge
  type: beast
  alignment: unaligned
  cr: 5
  environments: [grassland]
  ac: 13
  armour: natural armour
  hp: 95
  hit_dice: 10d12 + 30
  speed: 50 ft.
  abilities: [22, 9, 17, 2, 11, 5]
  passive_perception: 10
  traits:
    - name: Trampling Charge
      adds_to: Gore
      targets: a target it runs straight at for 20 ft. or more and hits with Gore that turn
      save: { dc: 13, ability: str, conditions: prone }
      text: If the target is prone, one Stomp on it as a bonus action.
  actions:
    - { name: Gore, attack: melee, to_hit: 9, reach: 5, damage: 4d8 + 6 piercing }
    - { name: Stomp, attack: melee, to_hit: 9, reach: 5, targets: one prone creature, damage: 3d10 + 6 bludgeoning, needs: prone }

- name: Troll
  size: large
  type: giant
  alignment: chaotic evil
  cr: 5
  environments: [dungeon, forest, hill, mountain, swamp]
  ac: 15
  armour: natural armour
  hp: 84
  hit_dice: 8d10 + 40
  speed: 30 ft.
  abilities: [18, 13, 20, 7, 9, 7]
  skills: { perception: 2 }
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: Giant
  traits:
    - Keen Smell
    - name: Regeneration
      stopped_by: [acid, fire]
      when: falls
      heals: 10
      text: Works as its turn starts, unless it took acid or fire since its last turn began. It dies only by starting a turn at 0 HP with no regeneration.
  actions:
    - { name: Multiattack, makes: [[Bite, Claw, Claw]] }
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 1d6 + 4 piercing }
    - { name: Claw, attack: melee, to_hit: 7, reach: 5, damage: 2d6 + 4 slashing }

- name: Tyrannosaurus Rex
  aliases: [Tyrannosaurus, T. Rex]
  size: huge
  type: beast
  alignment: unaligned
  cr: 8
  environments: [forest, grassland]
  ac: 13
  armour: natural armour
  hp: 136
  hit_dice: 13d12 + 52
  speed: 50 ft.
  abilities: [25, 10, 19, 2, 12, 9]
  skills: { perception: 4 }
  passive_perception: 14
  actions:
    - { name: Multiattack, makes: [[Bite, Tail]], text: At different targets. }
    - name: Bite
      attack: melee
      to_hit: 10
      reach: 10
      damage: 4d12 + 7 piercing
      text: A Medium or smaller creature is grappled (escape DC 17) and restrained; while it is held, the tyrannosaurus can bite no one else.
    - { name: Tail, attack: melee, to_hit: 10, reach: 10, damage: 3d8 + 7 bludgeoning }
