title: Quest Sites
about: Where a quest's map is. Rows 1–8 are dungeons, 9–13 are caves and the rest are outdoors.
dice: d20
rows:
  - "**The Tallow Works** lie under a burnt-out chandlery. The stairs are still slippery."
  - "**The Old Mint** was dug deep to keep out thieves. Its doors all open outward."
  - "**The Plague Cellars** were bricked up in a hurry. The bricks now lie on the outside."
  - "**Fort Patience** has lost everything above ground. The garrison's stores and cells are all still there below."
  - "**The Bishop's Folly** is a palace that was begun from the crypt up, and got no further."
  - "**The Lower Library** took in the books that were too dangerous to burn. Warm air rises from its steps."
  - "**The Toll Vaults** run under a road that nobody has used for a century. The price list is still on the gate."
  - "**Sextons' Rest** was built as an almshouse for gravediggers, by gravediggers, and so goes down."
  - text: "**The Gullet** swallows a stream in winter. In summer you can walk in along its bed."
    tags: [cave]
  - text: "**Cheesewright's Hole** stays cold all year. Empty shelves line the first ten yards."
    tags: [cave]
  - text: "**The Whistling Pot** sounds a low note whenever the wind is in the north. Today there is no wind, and it is sounding."
    tags: [cave]
  - text: "**The Tin Scrapes** were given up when the miners broke into a cave that had already been swept."
    tags: [cave]
  - text: "**Hermit's Mistake** looked like a shallow, dry place to live. His bed is still by the entrance."
    tags: [cave]
  - text: "**Gallows Wood** is all thorn and holly. The only ways through are those that something else has made."
    tags: [outdoors forest]
  - text: "**The King's Coppice** has not been cut since there was a king. Its glades are walled with living poles."
    tags: [outdoors forest]
  - text: "**The Eel Islands** are humps of firm ground in a fen. A line of stakes marks the causeway."
    tags: [outdoors swamp]
  - text: "**The Giant's Pantry** is a maze of fallen rock below a cliff. Stones still come down on warm afternoons."
    tags: [outdoors mountain]
  - text: "**The Red Gullies** were cut by a river that has gone elsewhere. Their walls are too soft to climb."
    tags: [outdoors desert]
  - text: "**Wreckers' Bar** is a chain of shingle banks, with deep water between. A lantern post stands on the highest."
    tags: [outdoors coastal]
  - text: "**The Sheepfolds** fill a hollow in the hills. The gates are all shut, and there are no sheep."
    tags: [outdoors hill]
