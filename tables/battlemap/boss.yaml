title: Boss
about: The last fight, for two heroes. A d4 gives the number of monsters, and your level their CR.
by: level
column_by: d4
columns: [1, 2, 3, 4]
rows:
  1:
    - "1 × CR 1/2 (hard){set cr = 1/2}"
    - "2 × CR 1/4 (deadly){set cr = 1/4}"
    - "3 × CR 1/8 (hard){set cr = 1/8}"
    - "4 × CR 1/8 (deadly){set cr = 1/8}"
  2:
    - "1 × CR 1 (hard){set cr = 1}"
    - "2 × CR 1/2 (deadly){set cr = 1/2}"
    - "3 × CR 1/4 (hard){set cr = 1/4}"
    - "4 × CR 1/4 (deadly){set cr = 1/4}"
  3:
    - "1 × CR 2 (hard){set cr = 2}"
    - "2 × CR 1 (deadly){set cr = 1}"
    - "3 × CR 1/2 (hard){set cr = 1/2}"
    - "4 × CR 1/4 (hard){set cr = 1/4}"
  4:
    - "1 × CR 3 (deadly){set cr = 3}"
    - "2 × CR 1 (hard){set cr = 1}"
    - "3 × CR 1/2 (hard){set cr = 1/2}"
    - "4 × CR 1/2 (deadly){set cr = 1/2}"
  5:
    - "1 × CR 4 (hard){set cr = 4}"
    - "2 × CR 2 (hard){set cr = 2}"
    - "3 × CR 1 (hard){set cr = 1}"
    - "4 × CR 1 (hard){set cr = 1}"
  6:
    - "1 × CR 5 (hard){set cr = 5}"
    - "2 × CR 3 (deadly){set cr = 3}"
    - "3 × CR 2 (very deadly){set cr = 2}"
    - "4 × CR 1 (hard){set cr = 1}"
  7:
    - "1 × CR 6 (deadly){set cr = 6}"
    - "2 × CR 3 (hard){set cr = 3}"
    - "3 × CR 2 (deadly){set cr = 2}"
    - "4 × CR 2 (very deadly){set cr = 2}"
  8:
    - "1 × CR 7 (deadly){set cr = 7}"
    - "2 × CR 4 (deadly){set cr = 4}"
    - "3 × CR 2 (hard){set cr = 2}"
    - "4 × CR 2 (deadly){set cr = 2}"
  9:
    - "1 × CR 7 (hard){set cr = 7}"
    - "2 × CR 4 (hard){set cr = 4}"
    - "3 × CR 3 (very deadly){set cr = 3}"
    - "4 × CR 2 (hard){set cr = 2}"
  10:
    - "1 × CR 8 (deadly){set cr = 8}"
    - "2 × CR 4 (hard){set cr = 4}"
    - "3 × CR 3 (hard){set cr = 3}"
    - "4 × CR 2 (hard){set cr = 2}"
  11:
    - "1 × CR 9 (deadly){set cr = 9}"
    - "2 × CR 5 (deadly){set cr = 5}"
    - "3 × CR 3 (hard){set cr = 3}"
    - "4 × CR 3 (hard){set cr = 3}"
  12:
    - "1 × CR 10 (hard){set cr = 10}"
    - "2 × CR 6 (deadly){set cr = 6}"
    - "3 × CR 4 (hard){set cr = 4}"
    - "4 × CR 3 (hard){set cr = 3}"
  13:
    - "1 × CR 11 (deadly){set cr = 11}"
    - "2 × CR 6 (hard){set cr = 6}"
    - "3 × CR 4 (hard){set cr = 4}"
    - "4 × CR 4 (deadly){set cr = 4}"
  14:
    - "1 × CR 12 (very deadly){set cr = 12}"
    - "2 × CR 7 (deadly){set cr = 7}"
    - "3 × CR 4 (medium to hard){set cr = 4}"
    - "4 × CR 4 (hard){set cr = 4}"
  15:
    - "1 × CR 12 (hard){set cr = 12}"
    - "2 × CR 7 (hard){set cr = 7}"
    - "3 × CR 5 (deadly){set cr = 5}"
    - "4 × CR 4 (hard){set cr = 4}"
  16:
    - "1 × CR 13 (deadly){set cr = 13}"
    - "2 × CR 8 (deadly){set cr = 8}"
    - "3 × CR 5 (hard){set cr = 5}"
    - "4 × CR 4 (hard){set cr = 4}"
  17:
    - "1 × CR 14 (hard){set cr = 14}"
    - "2 × CR 8 (hard){set cr = 8}"
    - "3 × CR 6 (hard){set cr = 6}"
    - "4 × CR 5 (deadly){set cr = 5}"
  18:
    - "1 × CR 15 (deadly){set cr = 15}"
    - "2 × CR 9 (deadly){set cr = 9}"
    - "3 × CR 6 (hard){set cr = 6}"
    - "4 × CR 5 (hard){set cr = 5}"
  19:
    - "1 × CR 16 (deadly){set cr = 16}"
    - "2 × CR 9 (hard){set cr = 9}"
    - "3 × CR 7 (hard){set cr = 7}"
    - "4 × CR 5 (hard){set cr = 5}"
  20:
    - "1 × CR 17 (deadly){set cr = 17}"
    - "2 × CR 10 (hard){set cr = 10}"
    - "3 × CR 7 (hard){set cr = 7}"
    - "4 × CR 6 (hard){set cr = 6}"
