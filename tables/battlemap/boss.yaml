title: Boss
about: The last fight, for two heroes. A d4 gives the number of monsters, and your level their CR.
by: level
column_by: d4
columns: [1, 2, 3, 4]
rows:
  1: [1 × CR 1/2 (hard), 2 × CR 1/4 (deadly), 3 × CR 1/8 (hard), 4 × CR 1/8 (deadly)]
  2: [1 × CR 1 (hard), 2 × CR 1/2 (deadly), 3 × CR 1/4 (hard), 4 × CR 1/4 (deadly)]
  3: [1 × CR 2 (hard), 2 × CR 1 (deadly), 3 × CR 1/2 (hard), 4 × CR 1/4 (hard)]
  4: [1 × CR 3 (deadly), 2 × CR 1 (hard), 3 × CR 1/2 (hard), 4 × CR 1/2 (deadly)]
  5: [1 × CR 4 (hard), 2 × CR 2 (hard), 3 × CR 1 (hard), 4 × CR 1 (hard)]
  6: [1 × CR 5 (hard), 2 × CR 3 (deadly), 3 × CR 2 (very deadly), 4 × CR 1 (hard)]
  7: [1 × CR 6 (deadly), 2 × CR 3 (hard), 3 × CR 2 (deadly), 4 × CR 2 (very deadly)]
  8: [1 × CR 7 (deadly), 2 × CR 4 (deadly), 3 × CR 2 (hard), 4 × CR 2 (deadly)]
  9: [1 × CR 7 (hard), 2 × CR 4 (hard), 3 × CR 3 (very deadly), 4 × CR 2 (hard)]
  10: [1 × CR 8 (deadly), 2 × CR 4 (hard), 3 × CR 3 (hard), 4 × CR 2 (hard)]
  11: [1 × CR 9 (deadly), 2 × CR 5 (deadly), 3 × CR 3 (hard), 4 × CR 3 (hard)]
  12: [1 × CR 10 (hard), 2 × CR 6 (deadly), 3 × CR 4 (hard), 4 × CR 3 (hard)]
  13: [1 × CR 11 (deadly), 2 × CR 6 (hard), 3 × CR 4 (hard), 4 × CR 4 (deadly)]
  14: [1 × CR 12 (very deadly), 2 × CR 7 (deadly), 3 × CR 4 (medium to hard), 4 × CR 4 (hard)]
  15: [1 × CR 12 (hard), 2 × CR 7 (hard), 3 × CR 5 (deadly), 4 × CR 4 (hard)]
  16: [1 × CR 13 (deadly), 2 × CR 8 (deadly), 3 × CR 5 (hard), 4 × CR 4 (hard)]
  17: [1 × CR 14 (hard), 2 × CR 8 (hard), 3 × CR 6 (hard), 4 × CR 5 (deadly)]
  18: [1 × CR 15 (deadly), 2 × CR 9 (deadly), 3 × CR 6 (hard), 4 × CR 5 (hard)]
  19: [1 × CR 16 (deadly), 2 × CR 9 (hard), 3 × CR 7 (hard), 4 × CR 5 (hard)]
  20: [1 × CR 17 (deadly), 2 × CR 10 (hard), 3 × CR 7 (hard), 4 × CR 6 (hard)]
