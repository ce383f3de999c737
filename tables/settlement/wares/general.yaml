title: General Wares
about: What an outfitter or a corner shop has on the shelf.
dice: d12
columns: [Item, Price]
rows:
  - [Torch, 1 cp]
  - [Oil, 1 sp]
  - [Tinderbox, 5 sp]
  - [Hempen Rope, 1 gp]
  - [Bedroll, 1 gp]
  - [Backpack, 2 gp]
  - [Rations, 5 sp]
  - [Tent, 2 gp]
  - [Hooded Lantern, 5 gp]
  - [Waxed cloak (keeps you and a spellbook dry), 3 gp]
  - ["Felt overshoes (advantage on one Stealth check, then worn through)", 2 gp]
  - [Hour candle (burns through a cord at the hour you choose), 2 sp]
