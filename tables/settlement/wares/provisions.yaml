title: Provisions for Sale
about: Food, drink and stores to take away.
dice: d12
columns: [Item, Price]
rows:
  - [Rations, 5 sp]
  - [Loaf of Bread, 2 cp]
  - [Hunk of Cheese, 1 sp]
  - [Chunk of Meat, 3 sp]
  - [Gallon of Ale, 2 sp]
  - [Common Wine, 2 sp]
  - [Salt, 5 cp]
  - [Waterskin, 2 sp]
  - [Oil, 1 sp]
  - [Iron Pot, 2 gp]
  - [Marrow broth cake (regain 2 more hit points in one short rest), 2 gp]
  - [Aniseed bag (drop it and hounds lose your trail for an hour), 1 gp]
