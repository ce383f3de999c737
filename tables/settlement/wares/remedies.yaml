title: Remedies for Sale
about: What a healer, a herbalist or an apothecary offers.
dice: d10
columns: [Item, Price]
rows:
  - [Healer's Kit, 5 gp]
  - [Potion of Healing, 50 gp]
  - [Antitoxin, 50 gp]
  - [Herbalism Kit, 5 gp]
  - [Soap, 2 cp]
  - [Vial, 1 gp]
  - [Acid, 25 gp]
  - ["Smelling salts (one use: reroll a failed save against being stunned)", 15 gp]
  - [Fever bark (advantage on saves against disease for a day), 5 gp]
  - text: ["Wounds stitched (takes an hour: regain 1d8 hit points, once a day)", 2 gp]
    tags: [service]
