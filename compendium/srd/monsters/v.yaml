- name: Vampire
  size: medium
  type: undead
  tags: [shapechanger]
  alignment: lawful evil
  cr: 13
  environments: [dungeon, forest, urban]
  ac: 16
  armour: natural armour
  hp: 144
  hit_dice: 17d8 + 68
  speed: 30 ft.
  abilities: [18, 18, 18, 17, 15, 18]
  saves: { dex: 9, wis: 7, cha: 9 }
  skills: { perception: 7, stealth: 9 }
  resistant: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: darkvision 120 ft.
  passive_perception: 17
  languages: those it knew in life
  traits:
    - name: Shapechanger
      text: |-
        Action, out of sunlight and running water: becomes a bat, a mist or itself again.
        - Bat: Tiny, speed 5 ft., fly 30 ft., no speech, other statistics the same. What it wears changes with it; what it carries does not. Reverts on death.
        - Mist: Medium, weightless, fly 20 ft. (hover), with no actions, speech or handling of objects. It can stop in an enemy's space and go wherever air can, but not through water. Advantage on Str, Dex and Con saves. Immune to nonmagical damage, except from sunlight.
    - { name: Legendary Resistance, uses: 3/day }
    - name: Misty Escape
      text: At 0 HP away from its resting place, it turns to mist and stays conscious; if it cannot, as in sunlight or running water, it is destroyed. Stuck as mist while at 0 HP, it has 2 hours to get back there or be destroyed. Once there it takes vampire form, paralyzed until it has 1 HP, which it regains after 1 hour.
    - name: Regeneration
      stopped_by: radiant
      heals: 20
      text: Works as its turn starts, unless it is at 0 HP, is in sunlight or running water, or took damage from {gear holy water} or anything radiant since its last turn began.
    - Spider Climb
    - name: Vampire Weaknesses
      text: |-
        It has four.
        - Homes: cannot enter one unless an occupant invites it.
        - Running water: 20 acid if it ends its turn there.
        - Stake: a wooden piercing weapon through the heart, while it lies incapacitated in its resting place, paralyzes it until pulled out.
        - Sunlight: 20 radiant if it starts its turn there, and disadvantage on attacks and checks while in it.
  actions:
    - { name: Multiattack, only: vampire form, makes: [[Unarmed Strike, Unarmed Strike], [Unarmed Strike, Bite]] }
    - name: Unarmed Strike
      only: vampire form
      attack: melee
      to_hit: 9
      reach: 5
      damage: 1d8 + 4 bludgeoning
      text: A hit can grapple (escape DC 18) in place of the damage.
    - name: Bite
      needs: [incapacitated, restrained, grappled]
      only: bat or vampire form
      attack: melee
      to_hit: 9
      reach: 5
      targets: "one creature that is willing, incapacitated, restrained or in its grapple"
      damage: [1d6 + 4 piercing, 3d6 necrotic]
      text: The necrotic damage heals the vampire, and comes off the target's HP maximum until a long rest. A maximum of 0 is death. A humanoid so killed, once buried, rises the next night as its {monster vampire spawn}, under its control.
    - name: Charm
      targets: "one humanoid within 30 ft., each seeing the other"
      save: { dc: 17, ability: wis, conditions: charmed, fail: by magic for 24 hours }
      text: The target is not controlled, but trusts, heeds and protects the vampire, thinks the best of all it asks or does, and accepts its Bite. It saves again whenever the vampire or its companions harm it. The charm ends if the vampire is destroyed, is on another plane, or drops it as a bonus action.
    - name: Children of the Night
      uses: 1/day
      text: While the sun is down, magically calls 2d4 {monster swarm of bats | swarms of bats} or {monster swarm of rats | rats}; outdoors, it can call 3d6 {monster wolf | wolves} instead. They come in 1d4 rounds and obey its voice. They leave after 1 hour, on its death, or at its bonus action.
  legendary:
    - { name: Move, text: "Up to its speed, provoking no opportunity attacks." }
    - { name: Unarmed Strike, makes: [[Unarmed Strike]] }
    - { name: Bite, cost: 2, makes: [[Bite]] }

- name: Vampire Spawn
  plural: vampire spawn
  size: medium
  type: undead
  alignment: neutral evil
  cr: 5
  environments: [dungeon, urban]
  ac: 15
  armour: natural armour
  hp: 82
  hit_dice: 11d8 + 33
  speed: 30 ft.
  abilities: [16, 16, 16, 11, 10, 12]
  saves: { dex: 6, wis: 3 }
  skills: { perception: 3, stealth: 6 }
  resistant: [necrotic, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: darkvision 60 ft.
  passive_perception: 13
  languages: those it knew in life
  traits:
    - name: Regeneration
      stopped_by: radiant
      heals: 10
      text: Works as its turn starts, unless it is at 0 HP, is in sunlight or running water, or took damage from {gear holy water} or anything radiant since its last turn began.
    - Spider Climb
    - name: Vampire Weaknesses
      text: |-
        It has four.
        - Homes: cannot enter one unless an occupant invites it.
        - Running water: 20 acid if it ends its turn there.
        - Stake: a wooden piercing weapon through the heart, while it lies incapacitated in its resting place, destroys it.
        - Sunlight: 20 radiant if it starts its turn there, and disadvantage on attacks and checks while in it.
  actions:
    - { name: Multiattack, makes: [[Claws, Claws], [Claws, Bite]] }
    - name: Claws
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d4 + 3 slashing
      text: A hit can grapple (escape DC 13) in place of the damage.
    - name: Bite
      needs: [incapacitated, restrained, grappled]
      attack: melee
      to_hit: 6
      reach: 5
      targets: "one creature that is willing, incapacitated, restrained or in its grapple"
      damage: [1d6 + 3 piercing, 2d6 necrotic]
      text: The necrotic damage heals the vampire, and comes off the target's HP maximum until a long rest. A maximum of 0 is death.

- name: Veteran
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 3
  environments: [coastal, grassland, hill, mountain, urban]
  ac: 17
  armour: splint
  hp: 58
  hit_dice: 9d8 + 18
  speed: 30 ft.
  abilities: [16, 13, 14, 10, 11, 10]
  skills: { athletics: 5, perception: 2 }
  passive_perception: 12
  languages: any one language (usually Common)
  actions:
    - name: Multiattack
      makes: [[Longsword, Longsword, Shortsword], [Longsword, Longsword]]
      text: The shortsword must already be drawn.
    - name: Longsword
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 slashing
      or: { damage: 1d10 + 3 slashing, when: two-handed }
    - { name: Shortsword, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 piercing }
    - { name: Heavy Crossbow, attack: ranged, to_hit: 3, range: 100/400, damage: 1d10 + 1 piercing }

- name: Violet Fungus
  plural: violet fungi
  size: medium
  type: plant
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, swamp]
  ac: 5
  hp: 18
  hit_dice: 4d8
  speed: 5 ft.
  abilities: [3, 1, 10, 1, 3, 1]
  immune_conditions: [blinded, deafened, frightened]
  senses: blindsight 30 ft. (blind beyond)
  passive_perception: 6
  traits:
    - { name: False Appearance, text: "While still, passes perfectly for a common fungus." }
  actions:
    - name: Multiattack
      makes: [[Rotting Touch], [Rotting Touch, Rotting Touch], [Rotting Touch, Rotting Touch, Rotting Touch], [Rotting Touch, Rotting Touch, Rotting Touch, Rotting Touch]]
      text: Roll 1d4 for how many.
    - { name: Rotting Touch, attack: melee, to_hit: 2, reach: 10, damage: 1d8 necrotic }

- name: Vrock
  size: large
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 6
  environments: [desert, dungeon, swamp]
  ac: 15
  armour: natural armour
  hp: 104
  hit_dice: 11d10 + 44
  speed: 40 ft., fly 60 ft.
  abilities: [17, 15, 18, 8, 13, 8]
  saves: { dex: 5, wis: 4, cha: 2 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft.
  traits: [Magic Resistance]
  actions:
    - { name: Multiattack, makes: [[Beak, Talons]] }
    - { name: Beak, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 3 piercing }
    - { name: Talons, attack: melee, to_hit: 6, reach: 5, damage: 2d10 + 3 slashing }
    - name: Spores
      affects: all
      repeats: yes
      recharge: 6
      targets: "each creature within 15 ft., even round corners"
      save: { dc: 14, ability: con, conditions: poisoned }
      text: While so poisoned, the target takes 1d10 poison as each of its turns starts. The target saves again as each of its turns ends. A vial of {gear holy water} poured on it also cures it.
    - name: Stunning Screech
      affects: all
      lasts: own turn ends
      uses: 1/day
      targets: each non-demon within 20 ft. that hears it
      save: { dc: 14, ability: con, conditions: stunned, fail: until the vrock's next turn ends }

- name: Vulture
  size: medium
  type: beast
  alignment: unaligned
  cr: 0
  environments: [desert, grassland, mountain]
  ac: 10
  hp: 5
  hit_dice: 1d8 + 1
  speed: 10 ft., fly 50 ft.
  abilities: [7, 10, 13, 2, 12, 4]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Sight and Smell, Pack Tactics]
  actions:
    - { name: Beak, attack: melee, to_hit: 2, reach: 5, damage: 1d4 piercing }
