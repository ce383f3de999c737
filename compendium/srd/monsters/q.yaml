- name: Quasit
  size: tiny
  type: fiend
  tags: [demon, shapechanger]
  alignment: chaotic evil
  cr: 1
  environments: [dungeon, swamp, urban]
  ac: 13
  hp: 7
  hit_dice: 3d4
  speed: 40 ft.
  abilities: [5, 17, 10, 7, 10, 10]
  skills: { stealth: 5 }
  resistant: [cold, fire, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: Abyssal, Common
  traits:
    - name: Shapechanger
      text: "Action: becomes a bat (10 ft., fly 40 ft.), a centipede (40 ft., climb 40 ft.), a toad (40 ft., swim 40 ft.) or itself again. Only its speed changes, and its gear does not. Reverts on death."
    - Magic Resistance
  actions:
    - name: Claws
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 4
      reach: 5
      damage: 1d4 + 3 piercing
      save: { dc: 10, ability: con, damage: 2d4 poison, conditions: poisoned, fail: for 1 minute }
      text: The target saves again as each of its turns ends. In beast form this is a bite.
    - name: Scare
      repeats: yes
      lasts: 1 minute
      uses: 1/day
      targets: one creature within 20 ft.
      save: { dc: 10, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends, with disadvantage while the quasit is in sight.
    - { name: Invisibility, text: "Magically invisible, gear and all, until it attacks, uses Scare or loses concentration." }

- name: Quipper
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [aquatic, swamp]
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed: 0 ft., swim 40 ft.
  abilities: [2, 16, 9, 1, 7, 2]
  senses: darkvision 60 ft.
  passive_perception: 8
  traits: [Blood Frenzy, Water Breathing]
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1 piercing }
