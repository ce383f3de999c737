title: Wandering Monster Check
about: Roll for each section but the main chamber. Take off 1 for each empty section since the last encounter on this level.
dice: d20
modifier: 0 - empty_sections
rows:
  5 or less: { text: Monsters! Roll for their group., tags: [monsters] }
  6+: Nobody here.
