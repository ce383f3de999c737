title: Adventure Lairs
about: Where the villain is. The lair is explored as a dungeon, a cavern or a castle, and the villain is that many places in.
dice: d12
rows:
  - text: "**The Salt Stair** is a mine that was walled up with a shift still below. Explore it as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**The Nine Vaults** were dug for a dynasty that ended at its second king. Explore them as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**The Under-Abbey** is all that a fire left of a rich house of monks. Explore it as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**Warden's Cellar** was a prison, and the locks still work. Explore it as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**The Quiet College** has had no students for a century. Its bell still rings for lessons. Explore it as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**The Old Mint** was built underground, to be hard to rob. Explore it as a dungeon, {d3 + 3} rooms deep."
    tags: [dungeon]
  - text: "**Gullet Hole** breathes out at dusk and in at dawn. Explore it as a cavern, {d3 + 5} areas deep."
    tags: [cavern]
  - text: "**The Weeping Galleries** are caves that smugglers used until none came back. Explore them as a cavern, {d3 + 5} areas deep."
    tags: [cavern]
  - text: "**Bearsleep** is a cave where the first people painted what they were afraid of. Explore it as a cavern, {d3 + 5} areas deep."
    tags: [cavern]
  - text: "**Castle Harrow** opened its gates to the villain without a fight. Explore it as a castle, {d3 + 2} rooms into the keep."
    tags: [castle]
  - text: "**The Tollhold** guards a road that nobody uses now. Explore it as a castle, {d3 + 2} rooms into the keep."
    tags: [castle]
  - text: "**Oathbreak Keep** changed hands at a wedding feast, and the guests have not been seen. Explore it as a castle, {d3 + 2} rooms into the keep."
    tags: [castle]
