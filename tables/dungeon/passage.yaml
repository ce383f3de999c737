title: Dungeon Passages
about: Roll for each stretch of corridor. It is 10 ft. wide unless the row says otherwise.
dice: d20
rows:
  - "It runs straight for {d6 x 10} ft., with a rut worn down the middle, to {link dungeon/door | a door}."
  - "After {d4 x 10} ft. it turns left, where a mirror is angled to show who is coming. Round the corner is {link dungeon/door | a door}."
  - "It bends right for {d6 x 10} ft., past burial shelves with the last three empty, and opens into {link dungeon/room | a room}."
  - "It meets a crossing passage after {d4 x 10} ft. Warm air comes from {link dungeon/passage | the left}, and a trail of grain goes {link dungeon/passage | right}."
  - "At a crossroads {d4 x 10} ft. on, the signpost has been used for firewood. Go {link dungeon/passage | left}, {link dungeon/door | ahead} or {link dungeon/passage | right}."
  - "It narrows to 3 ft. for {d4 x 10} ft., with arrow slits at the height of your ribs. Beyond is {link dungeon/room | a room}."
  - "A pillared avenue, 20 ft. wide and {d6 x 10 + 30} ft. long, has {link dungeon/door | a small door} halfway and {link dungeon/room | a great arch} at the end."
  - "It slopes down for {d6 x 10} ft. into water that reaches your waist (difficult terrain), then rises to {link dungeon/room | a room}."
  - "The roof has fallen {d4 x 10} ft. in, and a boot sticks out. Turn back, or dig for an hour to reach {link dungeon/room | a room}."
  - "It stops after {d4 x 10} ft., at a wall with a torch bracket and no soot. A DC {12 + tier} Investigation check opens {link dungeon/room | a secret room}."
  - "Cells line {d4 x 10 + 20} ft. of it, all open but {link dungeon/door | one}. Past them it {link dungeon/passage | goes on}."
  - "A 10 ft. crack cuts across it, 30 ft. deep, with a plank lying on the far side. Over there is {link dungeon/door | a door}."
  - "For {d6 x 10} ft. the dust lies thick, except along the walls, where everyone has edged past {link traps/dungeon | a trap}. Then comes {link dungeon/door | a door}."
  - "It becomes a balcony, 15 ft. above {link dungeon/room | a room}. Climb down, or stay low and {link dungeon/passage | carry on}."
  - "The masonry gives way to {d6 x 10} ft. of clawed earth, which breaks through the wall of {link dungeon/room | a room}."
  - "A painted procession walks beside you for {d6 x 10} ft., carrying less and looking thinner, to {link dungeon/stairs | a way to another level}."
  - "It forks after {d4 x 10} ft. The swept branch leads to {link dungeon/door | a door}, and the cobwebbed one to {link dungeon/stairs | another level}."
  - "It zigzags, so that you never see more than 10 ft. At the third corner is {link encounters/dungeon | an encounter}, and after the fifth {link dungeon/room | a room}."
  - "Spent crossbow bolts crunch underfoot for {d4 x 10} ft. Whoever loosed them dropped {link clues/dungeon | a clue}, and was aiming at {link dungeon/door | a door}."
  - "It curls round for {d6 x 10 + 20} ft. to a one-way panel, which opens on the nearest place that you have mapped. If there is none, it opens on {link dungeon/room | a room}."
