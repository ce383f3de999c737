- name: Gargoyle
  size: medium
  type: elemental
  alignment: chaotic evil
  cr: 2
  environments: [dungeon, mountain, urban]
  ac: 15
  armour: natural armour
  hp: 52
  hit_dice: 7d8 + 21
  speed: 30 ft., fly 60 ft.
  abilities: [15, 11, 16, 6, 11, 7]
  resistant: [nonmagical non-adamantine bludgeoning, nonmagical non-adamantine piercing, nonmagical non-adamantine slashing]
  immune: [poison]
  immune_conditions: [exhaustion, petrified, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Terran
  traits:
    - { name: False Appearance, text: Passes for a statue while still. }
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Claws, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 slashing }

- name: Gelatinous Cube
  size: large
  type: ooze
  alignment: unaligned
  cr: 2
  environments: [dungeon]
  ac: 6
  hp: 84
  hit_dice: 8d10 + 40
  speed: 15 ft.
  abilities: [14, 3, 20, 1, 6, 1]
  immune_conditions: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 8
  traits:
    - name: Ooze Cube
      text: "It fills its space: whoever walks in faces Engulf, saving with disadvantage. It holds one Large creature or four smaller ones, visible but in total cover. From within 5 ft., an action and a DC 12 Str check pull a creature or object out; trying costs 3d6 acid."
    - name: Transparent
      text: Until it moves or attacks, noticing it takes a DC 15 Perception check, even in the open. Anyone who walks into it unawares is surprised.
  actions:
    - { name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: 3d6 acid }
    - name: Engulf
      affects: all
      targets: each Large or smaller creature whose space it enters as it moves up to its speed
      save: { dc: 12, ability: dex, damage: 3d6 acid, conditions: restrained, fail: inside the cube }
      text: One that saves must give way 5 ft., back or aside, or count as failing. One inside cannot breathe, is carried along, and takes 6d6 acid as each of the cube's turns starts. An action and a DC 12 Str check get it out, to a space it picks within 5 ft.

- name: Ghast
  size: medium
  type: undead
  alignment: chaotic evil
  cr: 2
  environments: [dungeon, swamp, urban]
  ac: 13
  hp: 36
  hit_dice: 8d8
  speed: 30 ft.
  abilities: [16, 17, 10, 11, 10, 8]
  resistant: [necrotic]
  immune: [poison]
  immune_conditions: [charmed, exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Common
  traits:
    - name: Stench
      targets: any creature starting its turn within 5 ft.
      save: { dc: 10, ability: con, conditions: poisoned, fail: until its next turn starts }
      text: A save gives 24 hours' immunity to this ghast's stench.
    - name: Turning Defiance
      text: Advantage on saves against being turned, for it and for {monster ghoul | ghouls} within 30 ft.
  actions:
    - { name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 2d8 + 3 piercing }
    - name: Claws
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 slashing
      save: { dc: 10, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: The target saves again as each of its turns ends. Undead need not save.

- name: Ghost
  size: medium
  type: undead
  alignment: any alignment
  cr: 4
  environments: [coastal, dungeon, swamp, urban]
  ac: 11
  hp: 45
  hit_dice: 10d8
  speed: 0 ft., fly 40 ft. (hover)
  abilities: [7, 13, 10, 10, 12, 17]
  resistant: [acid, fire, lightning, thunder, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [cold, necrotic, poison]
  immune_conditions: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: darkvision 60 ft.
  passive_perception: 11
  languages: those it spoke when alive
  traits:
    - name: Ethereal Sight
      text: From either the Material or the Ethereal Plane, sees 60 ft. into the other.
    - Incorporeal Movement
  actions:
    - { name: Withering Touch, attack: melee, to_hit: 5, reach: 5, damage: 4d6 + 3 necrotic }
    - name: Etherealness
      text: Crosses between the Material and Ethereal Planes. It can be seen from both the Material and the Border Ethereal, but nothing on the plane it has left can affect it or be affected by it.
    - name: Horrifying Visage
      affects: all
      repeats: yes
      once: yes
      lasts: 1 minute
      targets: each non-undead within 60 ft. that sees it
      save: { dc: 13, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends. Failing by 5 or more also ages it 1d4 × 10 years, which {spell greater restoration} undoes if cast within 24 hours. Saving, or the fear's end, gives 24 hours' immunity to this ghost's visage.
    - name: Possession
      once: yes
      recharge: 6
      targets: one humanoid it sees within 5 ft.
      save: { dc: 13, ability: cha, conditions: incapacitated, fail: "and possessed, though still aware" }
      text: |-
        The ghost vanishes and runs the body.
        - Only effects that turn undead can target the ghost.
        - It keeps its own alignment, Int, Wis, Cha and immunity to charmed and frightened. It takes the host's other statistics, but no knowledge, class features or proficiencies.
        - It comes out, into a free space within 5 ft., if the body falls to 0 HP, if it chooses (a bonus action), or if turned or expelled, as by {spell dispel evil and good}.
        - Saving, or being freed, gives 24 hours' immunity to this ghost's possession.

- name: Ghoul
  size: medium
  type: undead
  alignment: chaotic evil
  cr: 1
  environments: [coastal, dungeon, swamp, urban]
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 30 ft.
  abilities: [13, 15, 10, 7, 10, 6]
  immune: [poison]
  immune_conditions: [charmed, exhaustion, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Common
  actions:
    - { name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 2d6 + 2 piercing }
    - name: Claws
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 4
      reach: 5
      damage: 2d4 + 2 slashing
      save: { dc: 10, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: The target saves again as each of its turns ends. Elves and undead need not save.

- name: Giant Ape
  size: huge
  type: beast
  alignment: unaligned
  cr: 7
  environments: [coastal, forest]
  ac: 12
  hp: 157
  hit_dice: 15d12 + 60
  speed: 40 ft., climb 40 ft.
  abilities: [23, 14, 18, 7, 12, 7]
  skills: { athletics: 9, perception: 4 }
  passive_perception: 14
  actions:
    - { name: Multiattack, makes: [[Fist, Fist]] }
    - { name: Fist, attack: melee, to_hit: 9, reach: 10, damage: 3d10 + 6 bludgeoning }
    - { name: Rock, attack: ranged, to_hit: 9, range: 50/100, damage: 7d6 + 6 bludgeoning }

- name: Giant Badger
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [forest, hill]
  ac: 10
  hp: 13
  hit_dice: 2d8 + 4
  speed: 30 ft., burrow 10 ft.
  abilities: [13, 10, 15, 2, 12, 5]
  senses: darkvision 30 ft.
  passive_perception: 11
  traits: [Keen Smell]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 piercing }
    - { name: Claws, attack: melee, to_hit: 3, reach: 5, damage: 2d4 + 1 slashing }

- name: Giant Bat
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, mountain]
  ac: 13
  hp: 22
  hit_dice: 4d10
  speed: 10 ft., fly 60 ft.
  abilities: [15, 16, 11, 2, 12, 6]
  senses: blindsight 60 ft.
  passive_perception: 11
  traits: [Echolocation, Keen Hearing]
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }

- name: Giant Boar
  size: large
  type: beast
  alignment: unaligned
  cr: 2
  environments: [forest, grassland, hill]
  ac: 12
  armour: natural armour
  hp: 42
  hit_dice: 5d10 + 15
  speed: 40 ft.
  abilities: [17, 10, 16, 2, 7, 5]
  passive_perception: 8
  traits:
    - name: Charge
      adds_to: Tusk
      targets: a target it runs straight at for 20 ft. or more and hits with Tusk that turn
      damage: 2d6 slashing
      save: { dc: 13, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - { name: Relentless, uses: 1/short rest, text: Damage of 10 or less that would drop it to 0 HP leaves it at 1. }
  actions:
    - { name: Tusk, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 slashing }

- name: Giant Centipede
  size: small
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [dungeon, swamp, urban]
  ac: 13
  armour: natural armour
  hp: 4
  hit_dice: 1d6 + 1
  speed: 30 ft., climb 30 ft.
  abilities: [5, 14, 12, 1, 7, 3]
  senses: blindsight 30 ft.
  passive_perception: 8
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      save: { dc: 11, ability: con, damage: 3d6 poison }
      text: A target that the poison takes to 0 HP is stable, but poisoned for 1 hour even if healed, and paralyzed while that lasts.

- name: Giant Constrictor Snake
  size: huge
  type: beast
  alignment: unaligned
  cr: 2
  environments: [aquatic, desert, forest, swamp]
  ac: 12
  hp: 60
  hit_dice: 8d12 + 8
  speed: 30 ft., swim 30 ft.
  abilities: [19, 14, 12, 1, 10, 3]
  skills: { perception: 2 }
  senses: blindsight 10 ft.
  passive_perception: 12
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 10, damage: 2d6 + 4 piercing }
    - name: Constrict
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d8 + 4 bludgeoning
      conditions: [grappled, restrained]
      escape: 16
      text: It constricts one target at a time.

- name: Giant Crab
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [aquatic, coastal]
  ac: 15
  armour: natural armour
  hp: 13
  hit_dice: 3d8
  speed: 30 ft., swim 30 ft.
  abilities: [13, 15, 11, 1, 9, 3]
  skills: { stealth: 4 }
  senses: blindsight 30 ft.
  passive_perception: 9
  traits: [Amphibious]
  actions:
    - name: Claw
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 bludgeoning
      conditions: grappled
      escape: 11
      text: Each of its two claws holds one target.

- name: Giant Crocodile
  size: huge
  type: beast
  alignment: unaligned
  cr: 5
  environments: [aquatic, coastal, swamp]
  ac: 14
  armour: natural armour
  hp: 85
  hit_dice: 9d12 + 27
  speed: 30 ft., swim 50 ft.
  abilities: [21, 9, 17, 2, 10, 7]
  passive_perception: 10
  traits:
    - { name: Hold Breath, text: Up to 30 minutes. }
  actions:
    - { name: Multiattack, makes: [[Bite, Tail]] }
    - name: Bite
      attack: melee
      to_hit: 8
      reach: 5
      damage: 3d10 + 5 piercing
      conditions: [grappled, restrained]
      escape: 16
      text: While it holds one target, it can bite no other.
    - name: Tail
      attack: melee
      to_hit: 8
      reach: 10
      targets: one target it is not grappling
      damage: 2d8 + 5 bludgeoning
      save: { dc: 16, ability: str, conditions: prone }

- name: Giant Eagle
  size: large
  type: beast
  alignment: neutral good
  cr: 1
  environments: [coastal, mountain]
  ac: 13
  hp: 26
  hit_dice: 4d10 + 4
  speed: 10 ft., fly 80 ft.
  abilities: [16, 17, 13, 8, 14, 10]
  skills: { perception: 4 }
  passive_perception: 14
  languages: Giant Eagle, understands Common and Auran but can't speak them
  traits: [Keen Sight]
  actions:
    - { name: Multiattack, makes: [[Beak, Talons]] }
    - { name: Beak, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 piercing }
    - { name: Talons, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 slashing }

- name: Giant Elk
  plural: giant elk
  size: huge
  type: beast
  alignment: unaligned
  cr: 2
  environments: [grassland, hill]
  ac: 14
  armour: natural armour
  hp: 42
  hit_dice: 5d12 + 10
  speed: 60 ft.
  abilities: [19, 16, 14, 7, 14, 10]
  skills: { perception: 4 }
  passive_perception: 14
  languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak them
  traits:
    - name: Charge
      adds_to: Ram
      targets: a target it runs straight at for 20 ft. or more and hits with Ram that turn
      damage: 2d6 bludgeoning
      save: { dc: 14, ability: str, conditions: prone }
      text: The damage adds to the hit's.
  actions:
    - { name: Ram, attack: melee, to_hit: 6, reach: 10, damage: 2d6 + 4 bludgeoning }
    - { name: Hooves, attack: melee, to_hit: 6, reach: 5, targets: one prone creature, damage: 4d8 + 4 bludgeoning, needs: prone }

- name: Giant Fire Beetle
  aliases: [Fire Beetle]
  size: small
  type: beast
  alignment: unaligned
  cr: 0
  environments: [dungeon, forest, swamp]
  ac: 13
  armour: natural armour
  hp: 4
  hit_dice: 1d6 + 1
  speed: 30 ft.
  abilities: [8, 10, 12, 1, 7, 3]
  senses: blindsight 30 ft.
  passive_perception: 8
  traits:
    - name: Illumination
      text: Bright light for 10 ft., and dim for 10 ft. more. Its glands glow on for 1d6 days after death.
  actions:
    - { name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1d6 - 1 slashing }

- name: Giant Frog
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [coastal, swamp]
  ac: 11
  hp: 18
  hit_dice: 4d8
  speed: 30 ft., swim 30 ft.
  abilities: [12, 13, 11, 2, 10, 3]
  skills: { perception: 2, stealth: 3 }
  senses: darkvision 30 ft.
  passive_perception: 12
  traits:
    - Amphibious
    - name: Standing Leap
      text: Jumps 20 ft. long or 10 ft. high, with no run-up needed.
  actions:
    - name: Bite
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 piercing
      conditions: [grappled, restrained]
      escape: 11
      text: While it holds one target, it can bite no other.
    - name: Swallow
      needs: grappled
      makes: [[Bite]]
      text: "Only against a Small or smaller target in its grapple. A hit swaps the grapple for being swallowed: blinded, restrained, in total cover from outside, and taking 2d4 acid as each of the frog's turns starts. It has room for one. Once it is dead, the target is unrestrained, and 5 ft. of movement gets it out, prone."

- name: Giant Goat
  size: large
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [hill, mountain]
  ac: 11
  armour: natural armour
  hp: 19
  hit_dice: 3d10 + 3
  speed: 40 ft.
  abilities: [17, 11, 12, 3, 12, 6]
  passive_perception: 11
  traits:
    - name: Charge
      adds_to: Ram
      targets: a target it runs straight at for 20 ft. or more and hits with Ram that turn
      damage: 2d4 bludgeoning
      save: { dc: 13, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - Sure-Footed
  actions:
    - { name: Ram, attack: melee, to_hit: 5, reach: 5, damage: 2d4 + 3 bludgeoning }

- name: Giant Hyena
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [desert, grassland]
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed: 50 ft.
  abilities: [16, 14, 14, 2, 12, 7]
  skills: { perception: 3 }
  passive_perception: 13
  traits:
    - name: Rampage
      text: When its melee attack drops a creature to 0 HP on its turn, a bonus action lets it move half its speed and Bite.
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 piercing }

- name: Giant Lizard
  size: large
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [coastal, desert, swamp]
  ac: 12
  armour: natural armour
  hp: 19
  hit_dice: 3d10 + 3
  speed: 30 ft., climb 30 ft.
  abilities: [15, 12, 13, 2, 10, 5]
  senses: darkvision 30 ft.
  passive_perception: 10
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d8 + 2 piercing }

- name: Giant Octopus
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [aquatic, coastal]
  ac: 11
  hp: 52
  hit_dice: 8d10 + 8
  speed: 10 ft., swim 60 ft.
  abilities: [17, 13, 13, 4, 10, 4]
  skills: { perception: 4, stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 14
  traits:
    - { name: Hold Breath, text: Up to 1 hour out of water. }
    - { name: Underwater Camouflage, text: Advantage on Stealth underwater. }
    - Water Breathing
  actions:
    - name: Tentacles
      attack: melee
      to_hit: 5
      reach: 15
      damage: 2d6 + 3 bludgeoning
      conditions: [grappled, restrained]
      escape: 16
      text: While it holds one target, its tentacles can attack no other.
    - name: Ink Cloud
      only: underwater
      uses: 1/short rest
      text: Ink heavily obscures a 20 ft. radius around it for 1 minute, unless a strong current clears it. It can then Dash as a bonus action.

- name: Giant Owl
  size: large
  type: beast
  alignment: neutral
  cr: 1/4
  environments: [forest]
  ac: 12
  hp: 19
  hit_dice: 3d10 + 3
  speed: 5 ft., fly 60 ft.
  abilities: [13, 15, 12, 8, 13, 10]
  skills: { perception: 5, stealth: 4 }
  senses: darkvision 120 ft.
  passive_perception: 15
  languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak them
  traits: [Flyby, Keen Hearing and Sight]
  actions:
    - { name: Talons, attack: melee, to_hit: 3, reach: 5, damage: 2d6 + 1 slashing }

- name: Giant Poisonous Snake
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [aquatic, desert, grassland, swamp]
  ac: 14
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft., swim 30 ft.
  abilities: [10, 18, 13, 2, 10, 3]
  skills: { perception: 2 }
  senses: blindsight 10 ft.
  passive_perception: 12
  actions:
    - name: Bite
      attack: melee
      to_hit: 6
      reach: 10
      damage: 1d4 + 4 piercing
      save: { dc: 11, ability: con, damage: 3d6 poison, half: yes }

- name: Giant Rat
  size: small
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [dungeon, swamp, urban]
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 30 ft.
  abilities: [7, 15, 11, 2, 10, 4]
  senses: darkvision 60 ft.
  passive_perception: 10
  traits: [Keen Smell, Pack Tactics]
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      text: "If the rat is a diseased one (same CR), DC 10 Con save or fall ill until cured: only magic restores HP, and the HP maximum falls by 1d6 every 24 hours, killing at 0."

- name: Giant Scorpion
  size: large
  type: beast
  alignment: unaligned
  cr: 3
  environments: [desert]
  ac: 15
  armour: natural armour
  hp: 52
  hit_dice: 7d10 + 14
  speed: 40 ft.
  abilities: [15, 13, 15, 1, 9, 3]
  senses: blindsight 60 ft.
  passive_perception: 9
  actions:
    - { name: Multiattack, makes: [[Claw, Claw, Sting]] }
    - name: Claw
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 bludgeoning
      conditions: grappled
      escape: 12
      text: Each of its two claws holds one target.
    - name: Sting
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d10 + 2 piercing
      save: { dc: 12, ability: con, damage: 4d10 poison, half: yes }

- name: Giant Sea Horse
  aliases: [Giant Seahorse]
  size: large
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [aquatic]
  ac: 13
  armour: natural armour
  hp: 16
  hit_dice: 3d10
  speed: 0 ft., swim 40 ft.
  abilities: [12, 15, 11, 2, 12, 5]
  passive_perception: 11
  traits:
    - name: Charge
      adds_to: Ram
      targets: a target it runs straight at for 20 ft. or more and hits with Ram that turn
      damage: 2d6 bludgeoning
      save: { dc: 11, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - Water Breathing
  actions:
    - { name: Ram, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 bludgeoning }

- name: Giant Shark
  size: huge
  type: beast
  alignment: unaligned
  cr: 5
  environments: [aquatic]
  ac: 13
  armour: natural armour
  hp: 126
  hit_dice: 11d12 + 55
  speed: 0 ft., swim 50 ft.
  abilities: [23, 11, 21, 1, 10, 5]
  skills: { perception: 3 }
  senses: blindsight 60 ft.
  passive_perception: 13
  traits: [Blood Frenzy, Water Breathing]
  actions:
    - { name: Bite, attack: melee, to_hit: 9, reach: 5, damage: 3d10 + 6 piercing }

- name: Giant Spider
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [dungeon, forest, swamp]
  ac: 14
  armour: natural armour
  hp: 26
  hit_dice: 4d10 + 4
  speed: 30 ft., climb 30 ft.
  abilities: [14, 16, 12, 2, 11, 4]
  skills: { stealth: 7 }
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 10
  traits: [Spider Climb, Web Sense, Web Walker]
  actions:
    - name: Bite
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d8 + 3 piercing
      save: { dc: 11, ability: con, damage: 2d8 poison, half: yes }
      text: A target that the poison takes to 0 HP is stable, but poisoned for 1 hour even if healed, and paralyzed while that lasts.
    - name: Web
      recharge: 5-6
      attack: ranged
      to_hit: 5
      range: 30/60
      conditions: restrained
      text: A DC 12 Str check, as an action, frees the target, as does destroying the web. The web has AC 10 and 5 HP; it is vulnerable to fire, and bludgeoning, poison and psychic do it no harm.

- name: Giant Toad
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [coastal, swamp]
  ac: 11
  hp: 39
  hit_dice: 6d10 + 6
  speed: 20 ft., swim 40 ft.
  abilities: [15, 13, 13, 2, 10, 3]
  senses: darkvision 30 ft.
  passive_perception: 10
  traits:
    - Amphibious
    - name: Standing Leap
      text: Jumps 20 ft. long or 10 ft. high, with no run-up needed.
  actions:
    - name: Bite
      attack: melee
      to_hit: 4
      reach: 5
      damage: [1d10 + 2 piercing, 1d10 poison]
      conditions: [grappled, restrained]
      escape: 13
      text: While it holds one target, it can bite no other.
    - name: Swallow
      needs: grappled
      makes: [[Bite]]
      text: "Only against a Medium or smaller target in its grapple. A hit swaps the grapple for being swallowed: blinded, restrained, in total cover from outside, and taking 3d6 acid as each of the toad's turns starts. It has room for one. Once it is dead, the target is unrestrained, and 5 ft. of movement gets it out, prone."

- name: Giant Vulture
  size: large
  type: beast
  alignment: neutral evil
  cr: 1
  environments: [desert, grassland]
  ac: 10
  hp: 22
  hit_dice: 3d10 + 6
  speed: 10 ft., fly 60 ft.
  abilities: [15, 10, 15, 6, 12, 7]
  skills: { perception: 3 }
  passive_perception: 13
  languages: understands Common but can't speak
  traits: [Keen Sight and Smell, Pack Tactics]
  actions:
    - { name: Multiattack, makes: [[Beak, Talons]] }
    - { name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 2d4 + 2 piercing }
    - { name: Talons, attack: melee, to_hit: 4, reach: 5, damage: 2d6 + 2 slashing }

- name: Giant Wasp
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [forest, grassland]
  ac: 12
  hp: 13
  hit_dice: 3d8
  speed: 10 ft., fly 50 ft.
  abilities: [10, 14, 10, 1, 10, 3]
  passive_perception: 10
  actions:
    - name: Sting
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 piercing
      save: { dc: 11, ability: con, damage: 3d6 poison, half: yes }
      text: A target that the poison takes to 0 HP is stable, but poisoned for 1 hour even if healed, and paralyzed while that lasts.

- name: Giant Weasel
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [forest, grassland, hill]
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed: 40 ft.
  abilities: [11, 16, 10, 4, 12, 5]
  skills: { perception: 3, stealth: 5 }
  senses: darkvision 60 ft.
  passive_perception: 13
  traits: [Keen Hearing and Smell]
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d4 + 3 piercing }

- name: Giant Wolf Spider
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [desert, forest, grassland]
  ac: 13
  hp: 11
  hit_dice: 2d8 + 2
  speed: 40 ft., climb 40 ft.
  abilities: [12, 16, 13, 3, 12, 4]
  skills: { perception: 3, stealth: 7 }
  senses: blindsight 10 ft., darkvision 60 ft.
  passive_perception: 13
  traits: [Spider Climb, Web Sense, Web Walker]
  actions:
    - name: Bite
      attack: melee
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 piercing
      save: { dc: 11, ability: con, damage: 2d6 poison, half: yes }
      text: A target that the poison takes to 0 HP is stable, but poisoned for 1 hour even if healed, and paralyzed while that lasts.

- name: Gibbering Mouther
  size: medium
  type: aberration
  alignment: neutral
  cr: 2
  environments: [dungeon]
  ac: 9
  hp: 67
  hit_dice: 9d8 + 27
  speed: 10 ft., swim 10 ft.
  abilities: [10, 8, 16, 3, 10, 6]
  immune_conditions: [prone]
  senses: darkvision 60 ft.
  passive_perception: 10
  traits:
    - name: Aberrant Ground
      targets: any creature starting its turn within 10 ft.
      save: { dc: 10, ability: str, fail: speed 0 until its next turn starts }
      text: The ground within 10 ft. is difficult terrain.
    - name: Gibbering
      targets: any creature that hears it and starts its turn within 20 ft.
      save: { dc: 10, ability: wis, fail: "no reactions until its next turn starts, and it rolls below for this turn" }
      text: It gibbers whenever it sees a creature, unless incapacitated.
      tables:
        - title: The listener's turn
          dice: 1d8
          rows:
            1-4: Does nothing.
            5-6: Spends its whole move going in a random direction, with no action or bonus action.
            7-8: Makes one melee attack on a random creature in reach, or failing that does nothing.
  actions:
    - { name: Multiattack, makes: [[Bites, Blinding Spittle], [Bites]] }
    - name: Bites
      attack: melee
      to_hit: 2
      reach: 5
      damage: 5d6 piercing
      save: { dc: 10, ability: str, conditions: prone }
      text: Large or bigger targets need not save. It absorbs whatever this kills.
    - name: Blinding Spittle
      affects: all
      lasts: own turn ends
      recharge: 5-6
      targets: 5 ft. radius around a point it sees within 15 ft.
      save: { dc: 13, ability: dex, conditions: blinded, fail: until the mouther's next turn ends }

- name: Glabrezu
  size: large
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 9
  environments: [dungeon, urban]
  ac: 17
  armour: natural armour
  hp: 157
  hit_dice: 15d10 + 75
  speed: 40 ft.
  abilities: [20, 15, 21, 19, 17, 16]
  saves: { str: 9, con: 9, wis: 7, cha: 7 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft.
  traits: [Magic Resistance]
  spellcasting:
    innate: yes
    ability: int
    dc: 16
    at_will: [darkness, detect magic, dispel magic]
    daily:
      1: [confusion, fly, power word stun]
    text: No material components.
  actions:
    - name: Multiattack
      makes: [[Pincer, Pincer, Fist, Fist], [Pincer, Pincer]]
      text: With the pincers alone, it also casts one spell.
    - name: Pincer
      attack: melee
      to_hit: 9
      reach: 10
      damage: 2d10 + 5 bludgeoning
      text: A Medium or smaller creature is grappled (escape DC 15). Each of its two pincers holds one target.
    - { name: Fist, attack: melee, to_hit: 9, reach: 5, damage: 2d4 + 2 bludgeoning }

- name: Gladiator
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 5
  environments: [urban]
  ac: 16
  armour: studded leather, shield
  hp: 112
  hit_dice: 15d8 + 45
  speed: 30 ft.
  abilities: [18, 15, 16, 10, 12, 15]
  saves: { str: 7, dex: 5, con: 6 }
  skills: { athletics: 10, intimidation: 5 }
  passive_perception: 11
  languages: any one language (usually Common)
  traits:
    - { name: Brave, text: Advantage on saves against being frightened. }
    - { name: Brute, text: Its melee weapons roll one more damage die (counted below). }
  actions:
    - name: Multiattack
      makes: [[Spear, Spear, Spear], [Spear, Spear, Shield Bash], [Spear, Shield Bash, Shield Bash], [Shield Bash, Shield Bash, Shield Bash], [Spear, Spear]]
      text: Three attacks in melee, or two thrown.
    - name: Spear
      attack: melee or ranged
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d6 + 4 piercing
      or: { damage: 2d8 + 4 piercing, when: in two hands in melee }
    - name: Shield Bash
      attack: melee
      to_hit: 7
      reach: 5
      damage: 2d4 + 4 bludgeoning
      save: { dc: 15, ability: str, conditions: prone }
      text: Large or bigger targets need not save.
  reactions:
    - name: Parry
      ac_bonus: 3
      text: "+3 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon."

- name: Gnoll
  size: medium
  type: humanoid
  tags: [gnoll]
  alignment: chaotic evil
  cr: 1/2
  environments: [desert, grassland, hill]
  ac: 15
  armour: hide armour, shield
  hp: 22
  hit_dice: 5d8
  speed: 30 ft.
  abilities: [14, 12, 11, 6, 10, 7]
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Gnoll
  traits:
    - name: Rampage
      text: When its melee attack drops a creature to 0 HP on its turn, a bonus action lets it move half its speed and Bite.
  actions:
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 piercing }
    - name: Spear
      attack: melee or ranged
      to_hit: 4
      reach: 5
      range: 20/60
      damage: 1d6 + 2 piercing
      or: { damage: 1d8 + 2 piercing, when: in two hands in melee }
    - { name: Longbow, attack: ranged, to_hit: 3, range: 150/600, damage: 1d8 + 1 piercing }

- name: Goat
  size: medium
  type: beast
  alignment: unaligned
  cr: 0
  environments: [hill, mountain]
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed: 40 ft.
  abilities: [12, 10, 11, 2, 10, 5]
  passive_perception: 10
  traits:
    - name: Charge
      adds_to: Ram
      targets: a target it runs straight at for 20 ft. or more and hits with Ram that turn
      damage: 1d4 bludgeoning
      save: { dc: 10, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - Sure-Footed
  actions:
    - { name: Ram, attack: melee, to_hit: 3, reach: 5, damage: 1d4 + 1 bludgeoning }

- name: Goblin
  size: small
  type: humanoid
  tags: [goblinoid]
  alignment: neutral evil
  cr: 1/4
  environments: [dungeon, forest, grassland, hill, mountain]
  ac: 15
  armour: leather armour, shield
  hp: 7
  hit_dice: 2d6
  speed: 30 ft.
  abilities: [8, 14, 10, 10, 8, 8]
  skills: { stealth: 6 }
  senses: darkvision 60 ft.
  passive_perception: 9
  languages: Common, Goblin
  traits:
    - { name: Nimble Escape, text: Can Disengage or Hide as a bonus action. }
  actions:
    - { name: Scimitar, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 slashing }
    - { name: Shortbow, attack: ranged, to_hit: 4, range: 80/320, damage: 1d6 + 2 piercing }

- name: Gorgon
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 5
  environments: [forest, grassland, hill]
  ac: 19
  armour: natural armour
  hp: 114
  hit_dice: 12d10 + 48
  speed: 40 ft.
  abilities: [20, 11, 18, 2, 12, 7]
  skills: { perception: 4 }
  immune_conditions: [petrified]
  senses: darkvision 60 ft.
  passive_perception: 14
  traits:
    - name: Trampling Charge
      adds_to: Gore
      targets: a target it runs straight at for 20 ft. or more and hits with Gore that turn
      save: { dc: 16, ability: str, conditions: prone }
      text: Against a prone target it can then use Hooves as a bonus action.
  actions:
    - { name: Gore, attack: melee, to_hit: 8, reach: 5, damage: 2d12 + 5 piercing }
    - { name: Hooves, attack: melee, to_hit: 8, reach: 5, damage: 2d10 + 5 bludgeoning }
    - name: Petrifying Breath
      affects: all
      recharge: 5-6
      targets: 30 ft. cone
      save: { dc: 13, ability: con, conditions: restrained }
      text: "The target saves again as its next turn ends: success frees it, and failure leaves it petrified until {spell greater restoration} or other magic undoes that."

- name: Gray Ooze
  aliases: [Grey Ooze]
  size: medium
  type: ooze
  alignment: unaligned
  cr: 1/2
  environments: [dungeon, urban]
  ac: 8
  hp: 22
  hit_dice: 3d8 + 9
  speed: 10 ft., climb 10 ft.
  abilities: [12, 6, 16, 1, 6, 2]
  skills: { stealth: 2 }
  resistant: [acid, cold, fire]
  immune_conditions: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 8
  traits:
    - Amorphous
    - name: Corrode Metal
      text: Each hit on it with a nonmagical metal weapon, once its damage is dealt, gives the weapon a lasting -1 to damage; at -5 it is destroyed. Nonmagical metal ammunition deals its damage and is destroyed. It eats through 2 inches of nonmagical metal a round.
    - { name: False Appearance, text: Passes for wet rock or an oily puddle while still. }
  actions:
    - name: Pseudopod
      attack: melee
      to_hit: 3
      reach: 5
      damage: [1d6 + 1 bludgeoning, 2d6 acid]
      text: Each hit takes 1 AC from nonmagical metal armour for good, and destroys it at AC 10.

- name: Green Hag
  size: medium
  type: fey
  alignment: neutral evil
  cr: 3
  environments: [forest, hill, swamp]
  ac: 17
  armour: natural armour
  hp: 82
  hit_dice: 11d8 + 33
  speed: 30 ft.
  abilities: [18, 12, 16, 13, 14, 14]
  skills: { arcana: 3, deception: 4, perception: 4, stealth: 3 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Common, Draconic, Sylvan
  traits:
    - Amphibious
    - { name: Mimicry, text: Imitates animals and humanoid voices. A DC 14 Insight check hears the fake. }
  spellcasting:
    innate: yes
    ability: cha
    dc: 12
    at_will: [dancing lights, minor illusion, vicious mockery]
    text: No material components.
  actions:
    - { name: Claws, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 slashing }
    - name: Illusory Appearance
      text: Magic makes her, gear and all, look like another humanoid-shaped creature of about her size, until she dies or drops it as a bonus action. Touch gives it away, as does an action spent looking and a DC 20 Investigation check.
    - name: Invisible Passage
      text: Magic makes her and her gear invisible until she attacks, casts a spell or loses concentration. Meanwhile she leaves no trace, and only magic can track her.

- name: Grick
  size: medium
  type: monstrosity
  alignment: neutral
  cr: 2
  environments: [dungeon]
  ac: 14
  armour: natural armour
  hp: 27
  hit_dice: 6d8
  speed: 30 ft., climb 30 ft.
  abilities: [14, 14, 11, 3, 14, 5]
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  senses: darkvision 60 ft.
  passive_perception: 12
  traits: [Stone Camouflage]
  actions:
    - name: Multiattack
      makes: [[Tentacles, Beak]]
      text: The Beak follows only if the Tentacles hit, and on the same target.
    - { name: Tentacles, attack: melee, to_hit: 4, reach: 5, damage: 2d6 + 2 slashing }
    - { name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }

- name: Griffon
  aliases: [Griffin, Gryphon]
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 2
  environments: [coastal, grassland, hill, mountain]
  ac: 12
  hp: 59
  hit_dice: 7d10 + 21
  speed: 30 ft., fly 80 ft.
  abilities: [18, 15, 16, 2, 13, 8]
  skills: { perception: 5 }
  senses: darkvision 60 ft.
  passive_perception: 15
  traits: [Keen Sight]
  actions:
    - { name: Multiattack, makes: [[Beak, Claws]] }
    - { name: Beak, attack: melee, to_hit: 6, reach: 5, damage: 1d8 + 4 piercing }
    - { name: Claws, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 slashing }

- name: Grimlock
  size: medium
  type: humanoid
  tags: [grimlock]
  alignment: neutral evil
  cr: 1/4
  environments: [dungeon]
  ac: 11
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft.
  abilities: [16, 12, 12, 9, 8, 6]
  skills: { athletics: 5, perception: 3, stealth: 3 }
  immune_conditions: [blinded]
  senses: blindsight 30 ft. or 10 ft. while deafened (blind beyond)
  passive_perception: 13
  languages: Undercommon
  traits:
    - { name: Blind Senses, text: No blindsight if it can neither hear nor smell. }
    - Keen Hearing and Smell
    - Stone Camouflage
  actions:
    - { name: Spiked Bone Club, attack: melee, to_hit: 5, reach: 5, damage: [1d4 + 3 bludgeoning, 1d4 piercing] }

- name: Guard
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 1/8
  environments: [urban]
  ac: 16
  armour: chain shirt, shield
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft.
  abilities: [13, 12, 12, 10, 11, 10]
  skills: { perception: 2 }
  passive_perception: 12
  languages: any one language (usually Common)
  actions:
    - name: Spear
      attack: melee or ranged
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6 + 1 piercing
      or: { damage: 1d8 + 1 piercing, when: in two hands in melee }

- name: Guardian Naga
  size: large
  type: monstrosity
  alignment: lawful good
  cr: 10
  environments: [desert, forest]
  ac: 18
  armour: natural armour
  hp: 127
  hit_dice: 15d10 + 45
  speed: 40 ft.
  abilities: [19, 18, 16, 16, 19, 18]
  saves: { dex: 8, con: 7, int: 7, wis: 8, cha: 8 }
  immune: [poison]
  immune_conditions: [charmed, poisoned]
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Celestial, Common
  traits:
    - name: Rejuvenation
      text: Comes back at full HP 1d6 days after dying, unless a {spell wish} prevents it.
  spellcasting:
    ability: wis
    level: 11
    dc: 16
    to_hit: 8
    slots: [4, 3, 3, 3, 2, 1]
    spells: [mending, sacred flame, thaumaturgy, command, cure wounds, shield of faith, calm emotions, hold person, bestow curse, clairvoyance, banishment, freedom of movement, flame strike, geas, true seeing]
    text: Needs only verbal components.
  actions:
    - name: Bite
      attack: melee
      to_hit: 8
      reach: 10
      damage: 1d8 + 4 piercing
      save: { dc: 15, ability: con, damage: 10d8 poison, half: yes }
    - name: Spit Poison
      attack: ranged
      to_hit: 8
      range: 15/30
      save: { dc: 15, ability: con, damage: 10d8 poison, half: yes }

- name: Gynosphinx
  size: large
  type: monstrosity
  alignment: lawful neutral
  cr: 11
  environments: [desert, dungeon]
  ac: 17
  armour: natural armour
  hp: 136
  hit_dice: 16d10 + 48
  speed: 40 ft., fly 60 ft.
  abilities: [18, 15, 16, 18, 18, 18]
  skills: { arcana: 12, history: 12, perception: 8, religion: 8 }
  resistant: [nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [psychic]
  immune_conditions: [charmed, frightened]
  senses: truesight 120 ft.
  passive_perception: 18
  languages: Common, Sphinx
  traits:
    - name: Inscrutable
      text: Nothing can read its thoughts or feelings, and divination spells work on it only with its leave. Insight on its aims or honesty has disadvantage.
    - Magic Weapons
  spellcasting:
    ability: int
    level: 9
    dc: 16
    to_hit: 8
    slots: [4, 3, 3, 3, 1]
    spells: [mage hand, minor illusion, prestidigitation, detect magic, identify, shield, darkness, locate object, suggestion, dispel magic, remove curse, tongues, banishment, greater invisibility, legend lore]
    text: No material components.
  actions:
    - { name: Multiattack, makes: [[Claw, Claw]] }
    - { name: Claw, attack: melee, to_hit: 8, reach: 5, damage: 2d8 + 4 slashing }
  legendary:
    - { name: Claw Attack, makes: [[Claw]] }
    - name: Teleport
      cost: 2
      text: Magically moves, gear and all, to a free space it sees within 120 ft.
    - name: Cast a Spell
      casts: spell
      cost: 3
      text: Casts one of its spells, spending the usual slot.
