title: Devotional Wares
about: What is sold at the temple gate.
dice: d10
columns: [Item, Price]
rows:
  - [Candle, 1 cp]
  - [Holy Water, 25 gp]
  - [Amulet, 5 gp]
  - [Emblem, 5 gp]
  - [Reliquary, 5 gp]
  - [Robes, 1 gp]
  - [Priest's Pack, 19 gp]
  - [Grave nail (a corpse that holds it cannot rise as undead), 5 gp]
  - text: [Blessing (add 1d4 to one save before the next dawn), 10 gp]
    tags: [service]
  - text: [Burial with rites, 3 gp]
    tags: [service]
