- name: Nondetection
  level: 3
  school: abjuration
  classes: [bard, ranger, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: diamond dust worth 25 gp, used up
  duration: 8 hours
  targets: a willing creature, or a place or object up to 10 ft. across
  text: Divination magic cannot target it, and scrying sensors miss it.
