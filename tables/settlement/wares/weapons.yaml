title: Weapons for Sale
about: What a weaponsmith or a bowyer has on the rack.
dice: d12
columns: [Item, Price]
rows:
  - [Dagger, 2 gp]
  - [Spear, 1 gp]
  - [Handaxe, 5 gp]
  - [Mace, 5 gp]
  - [Shortsword, 10 gp]
  - [Longsword, 15 gp]
  - [Greataxe, 30 gp]
  - [Shortbow, 25 gp]
  - [Light Crossbow, 25 gp]
  - [Arrows, 1 gp]
  - [Whistling arrow (heard a mile off), 5 sp]
  - [Sword cord (a weapon you drop hangs from your wrist), 1 gp]
