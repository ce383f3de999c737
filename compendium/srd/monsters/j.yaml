- name: Jackal
  size: small
  type: beast
  alignment: unaligned
  cr: 0
  environments: [desert, grassland]
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 40 ft.
  abilities: [8, 15, 11, 3, 12, 6]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Hearing and Smell, Pack Tactics]
  actions:
    - { name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1d4 - 1 piercing }
