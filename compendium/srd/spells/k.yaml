- name: Knock
  level: 2
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V
  duration: instant
  targets: an object that you see, held shut by mundane or magical means
  text: Undoes one ordinary lock, bar or jam, or suspends {spell arcane lock} for 10 minutes. The noise carries 300 ft.
