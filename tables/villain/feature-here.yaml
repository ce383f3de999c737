title: Villain Features by Type
about: The right list of distinctive features for the villain's monster type.
by: monster_type
rows:
  aberration, beast, fiend, monstrosity, ooze, plant: "{roll villain/feature/monstrous}"
  celestial, fey, giant, humanoid: "{roll villain/feature/humanoid}"
  construct, elemental: "{roll villain/feature/construct}"
  dragon: "{roll villain/feature/dragon}"
  undead: "{roll villain/feature/undead}"
