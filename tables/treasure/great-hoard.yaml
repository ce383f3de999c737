title: Great Hoards
about: What you find when a hoard roll comes to 100 or more.
dice: d4
rows:
  - "**A dowry.** Packed in yellowed linen are {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/art | an art object} and {roll treasure/magic, column Greater | a greater magic item}."
  - "**A wizard's retirement.** Behind a false shelf wait {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/magic, column Lesser | a lesser magic item} and {roll treasure/magic, column Greater | a greater magic item}."
  - "**A temple's lost tithe.** The cart still bears {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/art | an art object}, {roll treasure/magic, column Healing | a healing potion} and {roll treasure/magic, column Greater | a greater magic item}."
  - "**A life's plunder.** You count {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/gem | a gem} and {roll treasure/art | an art object}. Set apart are {roll treasure/magic, column Lesser | a lesser magic item} and {roll treasure/magic, column Greater | a greater magic item}."
