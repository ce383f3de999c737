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
foe_count:
  label: Number of monsters
  range: 1-100
  hidden: yes
# The monsters' XP, added up. It is named for how it prints: "their total XP".
their_total:
  default: 100
sworn_minions:
  label: Minions
  values: [raiders, undead, outlaws, cultists, beasts, vermin, constructs, dragonkin]
  hidden: yes
monsters_of:
  label: The place
  values: [ordinary, a lair]
  hidden: yes
