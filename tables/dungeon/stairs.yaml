title: Dungeon Stairs and Shafts
about: A way to another level. Start a new sheet of your map when you take it.
dice: d8
rows:
  - "Broad steps go down, with a lit candle on every tenth, to {link dungeon/room | a room}."
  - "A spiral stair winds down so tightly that you must carry your pack on your head. It ends at {link dungeon/door | a door}."
  - "A ladder drops 30 ft. to {link dungeon/passage | a passage}. One rung is sawn through: spot it with a DC {11 + tier} Perception check, or fall the last 10 ft."
  - "A chute, polished by use, lands you in {link dungeon/room | a room}. Climbing back takes a rope or a DC {14 + tier} Athletics check."
  - "Steps cut for giants descend 4 ft. at a time to {link dungeon/passage | a passage}. Someone has added little ladders."
  - "A basket hangs from a windlass, over {link dungeon/room | a room} 40 ft. below. It bears one person, or one person's treasure."
  - text: "A servants' stair climbs inside the wall, past a tray of dirty cups, to {link dungeon/door | a door}."
    tags: [up]
  - "A ramp sinks to a flooded bend. Swim 20 ft. in the dark, and surface in {link dungeon/passage | a passage}."
