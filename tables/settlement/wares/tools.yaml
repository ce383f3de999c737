title: Tools for Sale
about: What a workshop or an ironmonger can spare.
dice: d12
columns: [Item, Price]
rows:
  - [Crowbar, 2 gp]
  - [Shovel, 2 gp]
  - [Grappling Hook, 2 gp]
  - [Iron Spikes, 1 gp]
  - [Block and Tackle, 1 gp]
  - [Hunting Trap, 5 gp]
  - [Lock, 10 gp]
  - [Carpenter's Tools, 8 gp]
  - [Smith's Tools, 20 gp]
  - [Thieves' Tools, 25 gp]
  - [Spy auger (bores a peephole through a door in a quiet minute), 4 gp]
  - [Key wax (takes the shape of one key for a smith to copy), 5 sp]
