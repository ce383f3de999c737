title: Hoard Coins
about: The size of a hoard's heap of coins, by the CR of whatever kept it.
by: cr
columns: [Small, Fair, Great]
rows:
  0-1: ["{4d6 x 10} sp", "{2d4 x 10} gp", "{3d6 x 10} gp"]
  2-4: ["{2d6 x 10} gp", "{5d6 x 10} gp", "{2d4 x 100} gp"]
  5-10: ["{2d4 x 100} gp", "{4d6 x 100} gp", "{2d4 x 50} pp"]
  11-16: ["{2d4 x 500} gp", "{2d6 x 100} pp", "{4d6 x 100} pp"]
  17+: ["{4d6 x 100} pp", "{2d4 x 1000} pp", "{3d6 x 1000} pp"]
