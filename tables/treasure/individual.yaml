title: Individual Treasure
about: What one foe carries, or has dragged to its nest. Higher is better.
dice: d20
column_by: cr
columns: [0-1, 2-4, 5-10, 11-16, 17+]
rows:
  1-3: ["{3d6} cp.", "{4d6} sp.", "{3d6} gp.", "{2d6 x 10} gp.", "{2d6 x 100} gp."]
  4-9: ["{3d6} sp.", "{3d6} gp.", "{2d4 x 10} gp.", "{d4 x 100} gp.", "{4d6 x 100} gp."]
  10-14: ["{2d4} gp.", "{5d6} gp.", "{2d8 x 10} gp.", "{2d4 x 10} pp.", "{d6 x 100} pp."]
  15-16:
    - "{2d6} sp and {roll items/mundane | a mundane item}."
    - "{3d6} gp and {roll items/mundane | a mundane item}."
    - "{2d6 x 10} gp and {roll items/mundane | a mundane item}."
    - "{d6 x 100} gp and {roll items/mundane | a mundane item}."
    - "{4d6 x 100} gp and {roll items/mundane | a mundane item}."
  17-18:
    - "{d6} gp and {roll treasure/trinket | a trinket}."
    - "{3d6} gp and {roll treasure/trinket | a trinket}."
    - "{2d6} pp and {roll treasure/trinket | a trinket}."
    - "{d6 x 10} pp and {roll treasure/trinket | a trinket}."
    - "{4d6 x 10} pp and {roll treasure/trinket | a trinket}."
  19:
    - "{d6} gp and {roll treasure/gem | a gem}."
    - "{5d6} gp and {roll treasure/gem | a gem}."
    - "{2d6} pp and {roll treasure/gem | a gem}."
    - "{d6 x 10} pp and {roll treasure/gem | a gem}."
    - "{4d6 x 10} pp and {roll treasure/gem | a gem}."
  20:
    - "{d6} gp and {roll treasure/magic, column Healing | a healing potion}."
    - "{3d6} gp and {roll treasure/magic, column Healing | a healing potion}."
    - "{2d6} pp and {roll treasure/magic, column Lesser | a lesser magic item}."
    - "{d6 x 10} pp and {roll treasure/magic, column Lesser | a lesser magic item}."
    - "{4d6 x 10} pp and {roll treasure/magic, column Lesser | a lesser magic item}."
