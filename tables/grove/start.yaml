title: A New Grove
about: Roll once, before the first day.
steps:
  Structural points: '{d100}'
  Cups of tea: '{d6}'
  Empty graves: '{d4}'
