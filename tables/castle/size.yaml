title: Castle Size
about: Every castle has a keep and a walled bailey, and this roll is its size in all the other castle tables.
dice: d4
rows:
  1: "**Small** (size 1).{set castle_size = 1} Watchtowers on the wall: {d2}."
  2: "**Medium** (size 2).{set castle_size = 2} The wall has {d4 + 1} watchtowers. {50%: it has a moat, if the ground allows{set castle_moat = yes}}"
  3: "**Large** (size 3).{set castle_size = 3} The wall has {d4 + 4} watchtowers. {75%: it has a moat, if the ground allows{set castle_moat = yes}}"
  4: "**Very large** (size 4).{set castle_size = 4} The wall has {d8 + 4} watchtowers, and a moat if the ground allows.{set castle_moat = yes} {25%: a second wall encloses an inner bailey{set castle_inner_wall = yes}}"
