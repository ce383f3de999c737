title: Lairs by Type
about: The right lair table for the villain's monster type.
by: monster_type
rows:
  aberration, monstrosity, ooze: "{roll lair/monstrosity}"
  beast: "{roll lair/beast}"
  celestial, fiend: "{roll lair/fiend}"
  construct, humanoid: "{roll lair/humanoid}"
  dragon: "{roll lair/dragon}"
  elemental: "{roll lair/elemental}"
  fey, plant: "{roll lair/fey}"
  giant: "{roll lair/giant}"
  undead: "{roll lair/undead}"
