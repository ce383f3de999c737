title: The Six Elements
about: Throw six d12s as you enter a new hex, room or passage, to learn everything that it holds.
steps:
  Monsters: "{set monsters_here = no}{roll 6d12/monsters}"
  Clues: "{roll 6d12/clues}"
  Features: "{roll 6d12/features}"
  NPC: "{roll 6d12/npc}"
  Treasure: "{roll 6d12/treasure}"
  Event: "{roll 6d12/event}"
