title: Arcana for Sale
about: What a dealer in magic keeps on open display.
dice: d12
columns: [Item, Price]
rows:
  - [Component Pouch, 25 gp]
  - [Crystal, 10 gp]
  - [Wand, 10 gp]
  - [Orb, 20 gp]
  - [Staff, 5 gp]
  - [Spellbook, 50 gp]
  - [Ink, 10 gp]
  - [Alchemist's Fire, 50 gp]
  - [Potion of Healing, 50 gp]
  - ["Moth in amber (flutters once when magic is within 10 ft., then dies)", 8 gp]
  - [Jar of dusk (smash it to put out every unmagical flame within 20 ft.), 20 gp]
  - text: [One magic item identified, 20 gp]
    tags: [service]
