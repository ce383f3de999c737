title: Last Room of the Dungeon
about: What you came for is here, with whatever keeps it.
dice: d6
rows:
  - text: "**The island.** A 60 ft. vault is flooded, but for a dais reached by stepping stones. Your goal lies on {link treasure/hoard | a hoard}, and {link fights/here, place = dungeon, difficulty = hard | its keepers} know which stones are loose."
    tags: [wide 60, forward 60, octagon, pool, altar, chest]
  - text: "**Moving day.** Your goal is being crated up with {link treasure/hoard | the hoard}, in a 40 ft. loading bay. Beat {link fights/here, place = dungeon, difficulty = hard | the guards} within five rounds, or the hoist takes it away."
    tags: [wide 40, forward 40, crates, cart, chest]
  - text: "**The ceremony.** In a 50 ft. rotunda, {link fights/here, place = dungeon, difficulty = deadly | the celebrants} have their backs to you, and are surprised if you strike now. Your goal is on the altar, among {link treasure/hoard | the offerings}."
    tags: [wide 50, forward 50, round, altar, pillars]
  - text: "**Second place.** Another party lies dead across a 30 ft. treasury, just short of your goal and {link treasure/hoard | the hoard}. {link fights/here, place = dungeon, difficulty = deadly | Their killers} are down to half their hit points."
    tags: [wide 30, forward 30, chest, bones]
  - text: "**Expected.** A chair has been set for you in a 30 ft. study. {link villain/whole | The master of this place} will trade your goal for one service. Refuse, and fight {link fights/here, place = dungeon, difficulty = hard | the household} for it and {link treasure/hoard | the hoard}."
    tags: [wide 30, forward 30, desk, shelves, rug]
  - text: "**The keystone.** Your goal is chained to the only pillar of a 40 ft. hall, above {link treasure/hoard | a hoard} and {link fights/here, place = dungeon, difficulty = hard | its guards}. The roof falls one minute after you free it."
    tags: [wide 40, forward 40, column, chest, rubble]
