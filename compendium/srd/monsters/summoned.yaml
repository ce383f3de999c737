- name: Giant Fly
  plural: giant flies
  size: large
  type: beast
  alignment: unaligned
  cr: 0
  xp: 0
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed: 30 ft., fly 60 ft.
  abilities: [14, 13, 13, 2, 10, 3]
  senses: darkvision 60 ft.
  passive_perception: 10
  traits:
    - name: Figurine
      text: A mount with no attack, made from the ebony fly {item figurine of wondrous power}.
