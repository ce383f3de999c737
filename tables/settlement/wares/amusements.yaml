title: Amusements
about: What a gaming house, a playhouse or a music shop sells.
dice: d10
columns: [Item, Price]
rows:
  - [Dice Set, 1 sp]
  - [Playing Cards, 5 sp]
  - [Flute, 2 gp]
  - [Drum, 6 gp]
  - [Lute, 35 gp]
  - [Costume, 5 gp]
  - [Disguise Kit, 25 gp]
  - text: [Mug of Ale, 4 cp]
    tags: [service]
  - text: [A seat at tonight's show, 2 sp]
    tags: [service]
  - ["Firecrackers (one string: bangs for a minute and is heard 300 ft. away)", 3 gp]
