title: New Dungeon
about: Roll once, to learn the way in and how far off your goal lies.
steps:
  Way in: "{roll dungeon/entrance}"
  Size: "Count the rooms as you enter them. After {2d4 + 2 as dungeon_rooms}, the next is {link dungeon/last-room | the last room}."
