title: Last Room of the Lair
about: Where the final fight happens, and what the villain is doing when you walk in.
steps:
  Terrain: "{roll lair/terrain-feature}"
  Lying about: "{roll 2 x items/mundane, different | two mundane items}"
  Villain: "{roll lair/caught}"
