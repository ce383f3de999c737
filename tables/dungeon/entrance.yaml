title: Dungeon Entrances
about: How you get in, and what you come to first.
dice: d12
rows:
  - "A stone face twice your height. Its tongue is a ramp, down to {link dungeon/passage | a passage}."
  - "A dry well with iron rungs, of which the lowest are new. It ends at {link dungeon/door | a door}."
  - "A hatch in the floor of a burnt farmhouse, with the stove dragged over it. Below is {link dungeon/room | a room}."
  - "A landslip has sliced the hill open, leaving {link dungeon/room | a room} on show like a doll's house."
  - "A culvert, knee deep, with its bars bent outward. It joins {link dungeon/passage | a passage}."
  - "A tomb with a doormat. Behind the coffin is {link dungeon/stairs | a way down}."
  - "The top of a buried tower, standing waist high in nettles. Climb through a window into {link dungeon/room | a room}."
  - "Bronze gates 30 ft. tall, rusted shut but for a hole gnawed in one corner. Crawl through to {link dungeon/passage | a passage}."
  - "A robbers' tunnel, shored with coffin lids. They gave up at {link dungeon/door | a door}."
  - "A ledge behind a waterfall, with a row of pegs and one wet cloak. It leads to {link dungeon/passage | a passage}."
  - "A chimney smoking in an empty field. When it stops, you can climb down to {link dungeon/room | a room}."
  - "A porch where three horses are tethered, and have eaten all the grass in reach. Inside is {link dungeon/door | a door}."
