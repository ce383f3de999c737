- name: Zone of Truth
  level: 2
  school: enchantment
  classes: [bard, cleric, paladin]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 10 minutes
  affects: all
  targets: a 15 ft. radius
  save: { ability: cha, fail: cannot knowingly lie while inside }
  text: Save on first entering it in a turn, and on starting a turn inside. You know who passed and who failed. Those affected are aware of it, and may dodge questions or keep silent.
