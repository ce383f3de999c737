title: Books and Stationery
about: What a bookseller, a scribe or a clerk will sell you.
dice: d12
columns: [Item, Price]
rows:
  - [Paper, 2 sp]
  - [Parchment, 1 sp]
  - [Ink, 10 gp]
  - [Ink Pen, 2 cp]
  - [Sealing Wax, 5 sp]
  - [Scroll Case, 1 gp]
  - [Book, 25 gp]
  - [Cartographer's Tools, 15 gp]
  - [Calligrapher's Supplies, 10 gp]
  - [Road book (advantage on checks to keep your way within a day of here), 8 gp]
  - [Milk ink (ten pages that stay blank until warmed), 3 gp]
  - text: [A page copied or translated, 1 gp]
    tags: [service]
