title: Treasure Hoard
about: The wealth of a lair, a vault or a villain. The CR sets what each part is worth. Higher is better.
dice: d100
rows:
  1-6: "**Someone got here first.** They dropped {roll treasure/coins, column Small | a small heap of coins} on the way out."
  7-14: "**A crock under the floor.** It holds {roll treasure/coins, column Small | a small heap of coins} and {roll treasure/trinket | a trinket}."
  15-22: "**A dead traveller's pack.** Inside are {roll treasure/coins, column Small | a small heap of coins} and {roll treasure/magic, column Healing | a healing potion}."
  23-30: "**Wages never paid.** Little bags, each with a name on it, come to {roll treasure/coins, column Fair | a fair heap of coins}."
  31-38: "**A running-away fund.** An old coat has {roll treasure/coins, column Small | a small heap of coins} in its lining. The hem hides {roll 2 x treasure/gem, different | two gems}."
  39-46: "**Offerings.** You find {roll treasure/coins, column Fair | a fair heap of coins} heaped before {roll treasure/art | an art object}."
  47-53: "**A toll box.** It holds {roll treasure/coins, column Fair | a fair heap of coins}. One traveller paid with {roll treasure/magic, column Lesser | a lesser magic item}."
  54-60: "**A smuggler's cask.** Under the herring are {roll treasure/coins, column Fair | a fair heap of coins}, {roll treasure/gem | a gem} and {roll treasure/magic, column Healing | a healing potion}."
  61-68: "**A fence's stock.** Ticketed and shelved are {roll treasure/coins, column Fair | a fair heap of coins}, {roll treasure/art | an art object} and {roll treasure/magic, column Lesser | a lesser magic item}."
  69-76: "**What the last heroes carried.** Among the bones lie {roll treasure/coins, column Fair | a fair heap of coins}, {roll treasure/magic, column Healing | a healing potion} and {roll treasure/magic, column Greater | a greater magic item}."
  77-84: "**A ransom that never arrived.** The chest holds {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/gem | a gem} and {roll treasure/magic, column Lesser | a lesser magic item}."
  85-92: "**Grave goods.** At the feet lie {roll 2 x treasure/art, different | two art objects}. At the head are {roll treasure/coins, column Fair | a fair heap of coins} and {roll treasure/magic, column Greater | a greater magic item}."
  93-99: "**A war chest.** Three locks guard {roll treasure/coins, column Great | a great heap of coins}, {roll treasure/gem | a gem}, {roll treasure/magic, column Healing | a healing potion} and {roll treasure/magic, column Greater | a greater magic item}."
  100+: "{roll treasure/great-hoard}"
