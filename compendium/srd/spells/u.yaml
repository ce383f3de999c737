- name: Unseen Servant
  level: 1
  school: conjuration
  classes: [bard, warlock, wizard]
  ritual: yes
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 hour
  text: "An invisible, mindless, Medium helper appears on free ground: AC 10, 1 HP, Str 2, no attacks. Once a turn, a bonus action has it move up to 15 ft. and handle an object. It keeps at a simple chore until done, then waits. Ends at 0 HP, or if an order would take it over 60 ft. from you."
