title: Ranked Monsters
about: The challenge ratings of a quest's three stock monsters, for two heroes.
by: level
columns: [Minion, Soldier, Leader]
join: "Minion {Minion}, Soldier {Soldier}, Leader {Leader}"
rows:
  1: { text: [CR 0, CR 0, CR 1/8], tags: [minion 0, soldier 0, leader 1/8] }
  2: { text: [CR 0, CR 1/8, CR 1/4], tags: [minion 0, soldier 1/8, leader 1/4] }
  3: { text: [CR 1/8, CR 1/4, CR 1/2], tags: [minion 1/8, soldier 1/4, leader 1/2] }
  4: { text: [CR 1/8, CR 1/4, CR 1], tags: [minion 1/8, soldier 1/4, leader 1] }
  5: { text: [CR 1/4, CR 1/2, CR 1], tags: [minion 1/4, soldier 1/2, leader 1] }
  6: { text: [CR 1/2, CR 1, CR 2], tags: [minion 1/2, soldier 1, leader 2] }
  7: { text: [CR 1/2, CR 1, CR 3], tags: [minion 1/2, soldier 1, leader 3] }
  8: { text: [CR 1/2, CR 2, CR 3], tags: [minion 1/2, soldier 2, leader 3] }
  9: { text: [CR 1/2, CR 3, CR 4], tags: [minion 1/2, soldier 3, leader 4] }
  10: { text: [CR 1/2, CR 3, CR 4], tags: [minion 1/2, soldier 3, leader 4] }
  11: { text: [CR 1, CR 3, CR 4], tags: [minion 1, soldier 3, leader 4] }
  12: { text: [CR 1, CR 3, CR 5], tags: [minion 1, soldier 3, leader 5] }
  13: { text: [CR 1, CR 4, CR 5], tags: [minion 1, soldier 4, leader 5] }
  14: { text: [CR 1, CR 4, CR 6], tags: [minion 1, soldier 4, leader 6] }
  15: { text: [CR 1, CR 4, CR 7], tags: [minion 1, soldier 4, leader 7] }
  16: { text: [CR 2, CR 4, CR 7], tags: [minion 2, soldier 4, leader 7] }
  17: { text: [CR 2, CR 4, CR 8], tags: [minion 2, soldier 4, leader 8] }
  18: { text: [CR 2, CR 4, CR 9], tags: [minion 2, soldier 4, leader 9] }
  19: { text: [CR 2, CR 5, CR 9], tags: [minion 2, soldier 5, leader 9] }
  20: { text: [CR 2, CR 6, CR 10], tags: [minion 2, soldier 6, leader 10] }
