- name: Jump
  level: 1
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 minute
  text: One creature jumps three times as far.
