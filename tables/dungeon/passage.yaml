title: Dungeon Passages
about: Roll for each stretch of corridor. It is 10 ft. wide unless the row says otherwise.
dice: d20
rows:
  - text: "It runs straight for {d6 x 10} ft., with a rut worn down the middle, to {link dungeon/door | a door}."
    tags: [forward]
  - text: "After {d4 x 10} ft. it turns left, where a mirror is angled to show who is coming. Round the corner is {link dungeon/door | a door}."
    tags: [forward, turn left, forward 10]
  - text: "It bends right and runs {d6 x 10} ft., past burial shelves with the last three empty, and opens into {link dungeon/room | a room}."
    tags: [forward 10, turn right, forward, coffins]
  - text: "It meets a crossing passage after {d4 x 10} ft. Warm air comes from {link dungeon/passage | the left}, and a trail of grain goes {link dungeon/passage | right}."
    tags: [forward, left, right]
  - text: "At a crossroads {d4 x 10} ft. on, the signpost has been used for firewood. Go {link dungeon/passage | left}, {link dungeon/door | ahead} or {link dungeon/passage | right}."
    tags: [forward, left, ahead, right]
  - text: "It narrows to 3 ft. for {d4 x 10} ft., with arrow slits at the height of your ribs. Beyond is {link dungeon/room | a room}."
    tags: [wide 5, forward]
  - text: "A pillared avenue, 20 ft. wide and {d6 x 10 + 30} ft. long, has {link dungeon/door | a small door} halfway and {link dungeon/room | a great arch} at the end."
    tags: [wide 20, forward, halfway, ahead, pillars]
  - text: "It slopes down for {d6 x 10} ft. into water that reaches your waist (difficult terrain), then rises to {link dungeon/room | a room}."
    tags: [forward, pool]
  - text: "The roof has fallen {d4 x 10} ft. in, and a boot sticks out. Turn back, or dig for an hour to reach {link dungeon/room | a room}."
    tags: [forward, rubble]
  - text: "It stops after {d4 x 10} ft., at a wall with a torch bracket and no soot. A DC {12 + tier} Investigation check opens {link dungeon/room | a secret room}."
    tags: [forward, secret]
  - text: "Cells line {d4 x 10 + 20} ft. of it, all open but {link dungeon/door | one}. Past them it {link dungeon/passage | goes on}."
    tags: [forward, halfway, ahead, cages]
  - text: "A 10 ft. crack cuts across it, 30 ft. deep, with a plank lying on the far side. Over there is {link dungeon/door | a door}."
    tags: [forward 30, crack]
  - text: "For {d6 x 10} ft. the dust lies thick, except along the walls, where everyone has edged past {link traps/dungeon | a trap}. Then comes {link dungeon/door | a door}."
    tags: [forward]
  - text: "It becomes a balcony, 15 ft. above {link dungeon/room | a room}. Climb down, or stay low and {link dungeon/passage | carry on}."
    tags: [forward 20, right, ahead]
  - text: "The masonry gives way to {d6 x 10} ft. of clawed earth, which breaks through the wall of {link dungeon/room | a room}."
    tags: [forward, rubble]
  - text: "A painted procession walks beside you for {d6 x 10} ft., carrying less and looking thinner, to {link dungeon/stairs | a way to another level}."
    tags: [forward]
  - text: "It forks after {d4 x 10} ft. The swept branch leads to {link dungeon/door | a door}, and the cobwebbed one to {link dungeon/stairs | another level}."
    tags: [forward, left, right]
  - text: "It zigzags, so that you never see more than 10 ft. At the third corner is {link encounters/dungeon | an encounter}, and after the fifth {link dungeon/room | a room}."
    tags: [forward 10, turn left, forward 10, turn right, forward 10, turn left, forward 10, turn right, forward 10, turn left, forward 10]
  - text: "Spent crossbow bolts crunch underfoot for {d4 x 10} ft. Whoever loosed them dropped {link clues/dungeon | a clue}, and was aiming at {link dungeon/door | a door}."
    tags: [forward]
  - text: "It runs on for {d6 x 10 + 20} ft. to a one-way panel, which opens on the nearest place that you have mapped. If there is none, it opens on {link dungeon/room | a room}."
    tags: [forward, loops back]
