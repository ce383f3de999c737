# yaml-language-server: $schema=../../schemas/table.json
# A plain list needs no dice or numbers.
title: Marsh Flotsam
marks: reroll # no row comes up twice until all have been used
rows:
  - a lantern, still burning under the water
  - a toll keeper's ledger with your name in tomorrow's column
  - one stilt, bitten through
  - an eel trap holding {3d6} gp and a very large eel
  - a wedding veil knotted round a door key
  - a corked jar in which something taps twice for yes
