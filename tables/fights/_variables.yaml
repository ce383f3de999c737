environment:
  label: Environment
  values: [aquatic, coastal, desert, dungeon, forest, grassland, hill, mountain, swamp, urban]
  default: forest
heroes:
  label: Heroes
  range: 1-2
  default: 2
difficulty:
  label: Difficulty
  values: [easy, medium, hard, deadly]
  default: medium
