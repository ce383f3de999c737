title: Ranked Monsters
about: The challenge ratings of a quest's three stock monsters, for two heroes.
by: level
columns: [Minion, Soldier, Leader]
join: "Minion {Minion}, Soldier {Soldier}, Leader {Leader}"
rows:
  1: [CR 0, CR 0, CR 1/8]
  2: [CR 0, CR 1/8, CR 1/4]
  3: [CR 1/8, CR 1/4, CR 1/2]
  4: [CR 1/8, CR 1/4, CR 1]
  5: [CR 1/4, CR 1/2, CR 1]
  6: [CR 1/2, CR 1, CR 2]
  7: [CR 1/2, CR 1, CR 3]
  8: [CR 1/2, CR 2, CR 3]
  9: [CR 1/2, CR 3, CR 4]
  10: [CR 1/2, CR 3, CR 4]
  11: [CR 1, CR 3, CR 4]
  12: [CR 1, CR 3, CR 5]
  13: [CR 1, CR 4, CR 5]
  14: [CR 1, CR 4, CR 6]
  15: [CR 1, CR 4, CR 7]
  16: [CR 2, CR 4, CR 7]
  17: [CR 2, CR 4, CR 8]
  18: [CR 2, CR 4, CR 9]
  19: [CR 2, CR 5, CR 9]
  20: [CR 2, CR 6, CR 10]
