title: Section Size
about: How many tiles make the section. Centre the first on the door, and each of the others on the far edge of the last.
dice: d20
columns: [Corridor, Room]
rows:
  1-10: ['{roll mini-quests/corridor}', '{roll mini-quests/room}']
  11-16: ['{roll 2 x mini-quests/corridor}', '{roll mini-quests/room}']
  17-19: ['{roll 2 x mini-quests/corridor}', '{roll 2 x mini-quests/room}']
  20: ['{roll 3 x mini-quests/corridor}', '{roll 3 x mini-quests/room}']
