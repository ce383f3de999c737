- name: Ochre Jelly
  plural: ochre jellies
  size: large
  type: ooze
  alignment: unaligned
  cr: 2
  environments: [dungeon]
  ac: 8
  hp: 45
  hit_dice: 6d10 + 12
  speed: 10 ft., climb 10 ft.
  abilities: [15, 6, 14, 2, 6, 1]
  resistant: [acid]
  immune: [lightning, slashing]
  immune_conditions: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 8
  traits: [Amorphous, Spider Climb]
  actions:
    - { name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: [2d6 + 2 bludgeoning, 1d6 acid] }
  reactions:
    - name: Split
      text: When lightning or slashing strikes it, if it is Medium or larger with 10 HP or more, it becomes two jellies, each a size smaller with half its HP (round down).

- name: Octopus
  size: small
  type: beast
  alignment: unaligned
  cr: 0
  environments: [aquatic, coastal]
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 5 ft., swim 30 ft.
  abilities: [4, 15, 11, 3, 10, 4]
  skills: { perception: 2, stealth: 4 }
  senses: darkvision 30 ft.
  passive_perception: 12
  traits:
    - { name: Hold Breath, text: Lasts 30 minutes out of water. }
    - { name: Underwater Camouflage, text: Advantage on Stealth underwater. }
    - Water Breathing
  actions:
    - name: Tentacles
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1 bludgeoning
      conditions: grappled
      escape: 10
      text: While it holds on, its tentacles can attack no one else.
    - name: Ink Cloud
      only: underwater
      uses: 1/short rest
      text: Heavily obscures a 5 ft. radius around it for 1 minute, unless a strong current clears it. It can then Dash as a bonus action.

- name: Ogre
  size: large
  type: giant
  alignment: chaotic evil
  cr: 2
  environments: [dungeon, forest, grassland, hill, mountain, swamp]
  ac: 11
  armour: hide armour
  hp: 59
  hit_dice: 7d10 + 21
  speed: 40 ft.
  abilities: [19, 8, 16, 5, 7, 7]
  senses: darkvision 60 ft.
  passive_perception: 8
  languages: Common, Giant
  actions:
    - { name: Greatclub, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 bludgeoning }
    - { name: Javelin, attack: melee or ranged, to_hit: 6, reach: 5, range: 30/120, damage: 2d6 + 4 piercing }

- name: Ogre Zombie
  size: large
  type: undead
  alignment: neutral evil
  cr: 2
  environments: [dungeon, swamp]
  ac: 8
  hp: 85
  hit_dice: 9d10 + 36
  speed: 30 ft.
  abilities: [19, 6, 18, 3, 6, 5]
  saves: { wis: 0 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 8
  languages: understands Common and Giant but can't speak
  traits:
    - name: Undead Fortitude
      text: When damage would take it to 0 HP, a Con save (DC 5 + the damage) leaves it on 1. No save against radiant or a critical hit.
  actions:
    - { name: Morningstar, attack: melee, to_hit: 6, reach: 5, damage: 2d8 + 4 bludgeoning }

- name: Oni
  aliases: [Ogre Mage]
  plural: oni
  size: large
  type: giant
  alignment: lawful evil
  cr: 7
  environments: [forest, grassland, hill, urban]
  ac: 16
  armour: chain mail
  hp: 110
  hit_dice: 13d10 + 39
  speed: 30 ft., fly 30 ft.
  abilities: [19, 11, 16, 14, 12, 15]
  saves: { dex: 3, con: 6, wis: 4, cha: 5 }
  skills: { arcana: 5, deception: 8, perception: 4 }
  senses: darkvision 60 ft.
  passive_perception: 14
  languages: Common, Giant
  traits:
    - Magic Weapons
    - { name: Regeneration, heals: 10, text: "Works as its turn starts, unless it is at 0 HP." }
  spellcasting:
    innate: yes
    ability: cha
    dc: 13
    at_will: [darkness, invisibility]
    daily: { 1: [charm person, cone of cold, gaseous form, sleep] }
    text: No material components.
  actions:
    - { name: Multiattack, makes: [[Claw, Claw], [Glaive, Glaive]] }
    - { name: Claw, only: oni form, attack: melee, to_hit: 7, reach: 5, damage: 1d8 + 4 slashing }
    - name: Glaive
      attack: melee
      to_hit: 7
      reach: 10
      damage: 2d10 + 4 slashing
      or: { damage: 1d10 + 4 slashing, when: when Small or Medium }
    - name: Change Shape
      text: Magically becomes a Small or Medium humanoid, a Large giant, or itself again. Of its statistics only size changes, and of its gear only the glaive, which shrinks to fit. Both revert on its death.

- name: Orc
  size: medium
  type: humanoid
  tags: [orc]
  alignment: chaotic evil
  cr: 1/2
  environments: [dungeon, forest, grassland, hill, mountain]
  ac: 13
  armour: hide armour
  hp: 15
  hit_dice: 2d8 + 6
  speed: 30 ft.
  abilities: [16, 12, 16, 7, 11, 10]
  skills: { intimidation: 2 }
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Common, Orc
  traits:
    - { name: Aggressive, text: "Bonus action: moves up to its speed towards an enemy it sees." }
  actions:
    - { name: Greataxe, attack: melee, to_hit: 5, reach: 5, damage: 1d12 + 3 slashing }
    - { name: Javelin, attack: melee or ranged, to_hit: 5, reach: 5, range: 30/120, damage: 1d6 + 3 piercing }

- name: Otyugh
  size: large
  type: aberration
  alignment: neutral
  cr: 5
  environments: [dungeon, urban]
  ac: 14
  armour: natural armour
  hp: 114
  hit_dice: 12d10 + 48
  speed: 30 ft.
  abilities: [16, 11, 19, 6, 13, 6]
  saves: { con: 7 }
  senses: darkvision 120 ft.
  passive_perception: 11
  languages: Otyugh
  traits:
    - name: Limited Telepathy
      text: Magically sends simple messages and pictures up to 120 ft., to any creature that knows a language. They cannot answer in kind.
  actions:
    - { name: Multiattack, makes: [[Bite, Tentacle, Tentacle]] }
    - name: Bite
      attack: melee
      to_hit: 6
      reach: 5
      damage: 2d8 + 3 piercing
      save: { dc: 15, ability: con, conditions: poisoned, fail: by a disease until cured }
      text: Repeat the save every 24 hours. Success cures it; failure takes 1d10 from the HP maximum until cured, and a maximum of 0 is death.
    - name: Tentacle
      attack: melee
      to_hit: 6
      reach: 10
      damage: [1d8 + 3 bludgeoning, 1d8 piercing]
      text: A Medium or smaller target is grappled (escape DC 13) and restrained while held. Each of its two tentacles can hold one.
    - name: Tentacle Slam
      affects: all
      lasts: own turn ends
      needs: grappled
      targets: each creature it is grappling
      save: { dc: 14, ability: con, damage: 2d6 + 3 bludgeoning, half: yes, conditions: stunned, fail: until the otyugh's next turn ends }

- name: Owl
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed: 5 ft., fly 60 ft.
  abilities: [3, 13, 8, 2, 12, 7]
  skills: { perception: 3, stealth: 3 }
  senses: darkvision 120 ft.
  passive_perception: 13
  traits: [Flyby, Keen Hearing and Sight]
  actions:
    - { name: Talons, attack: melee, to_hit: 3, reach: 5, damage: 1 slashing }

- name: Owlbear
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 3
  environments: [forest, hill]
  ac: 13
  armour: natural armour
  hp: 59
  hit_dice: 7d10 + 21
  speed: 40 ft.
  abilities: [20, 12, 17, 3, 12, 7]
  skills: { perception: 3 }
  senses: darkvision 60 ft.
  passive_perception: 13
  traits: [Keen Sight and Smell]
  actions:
    - { name: Multiattack, makes: [[Beak, Claws]] }
    - { name: Beak, attack: melee, to_hit: 7, reach: 5, damage: 1d10 + 5 piercing }
    - { name: Claws, attack: melee, to_hit: 7, reach: 5, damage: 2d8 + 5 slashing }
