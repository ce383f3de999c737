castle_size:
  label: Castle size
  range: 1-4
  default: 2
castle_state:
  label: Castle
  values: [inhabited, abandoned]
castle_seen:
  label: Castle from afar
  values: [any, small, large]
  hidden: yes
castle_towers:
  label: Towers on the keep
  range: 2-8
  hidden: yes
castle_rooms:
  label: Rooms on this floor
  range: 1-32
  hidden: yes
castle_moat:
  label: Moat
  values: [no, yes]
  hidden: yes
castle_inner_wall:
  label: Inner wall
  values: [no, yes]
  hidden: yes
