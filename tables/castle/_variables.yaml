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
