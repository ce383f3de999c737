title: Wandering Monster Check
about: Roll for each section but the main chamber. The roll loses 1 for each empty section since the last encounter on this level.
dice: d20
modifier: -empty_sections
rows:
  5 or less: { text: Monsters! Roll for their group., tags: [monsters] }
  6+: Nobody here.
