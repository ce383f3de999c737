title: Finery for Sale
about: Clothes, ornaments and other things to be seen with.
dice: d10
columns: [Item, Price]
rows:
  - [Traveller's Clothes, 2 gp]
  - [Fine Clothes, 15 gp]
  - [Costume, 5 gp]
  - [Perfume, 5 gp]
  - [Signet Ring, 5 gp]
  - [Steel Mirror, 5 gp]
  - [Silk, 10 gp]
  - [Fine Wine, 10 gp]
  - [Turncoat (livery on one side and rags on the other), 12 gp]
  - [Hollow ring (hides one dose or a folded note), 8 gp]
