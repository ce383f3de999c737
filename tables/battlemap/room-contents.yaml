title: Room Contents
about: An optional roll for a livelier map. Make it when the first hero has moved into a room.
dice: d100
rows:
  1-12: "**Empty,** but for {d4} mundane items."
  13-25: "**A feature,** and {d4} mundane items."
  26-37: "**Unguarded treasure,** and {d4} mundane items. {d8: 1-7 Roll individual treasure. | 8 Roll a hoard.}"
  38-50: "**A trap.** {roll traps/dungeon}"
  51-62: "**Monsters.** {roll battlemap/fight}"
  63-75: "**Monsters with full pockets.** {roll battlemap/fight} If you win, roll individual treasure."
  76-87: "**Monsters on a hoard.** {roll battlemap/fight} If you win, roll a hoard."
  88-100: "**An event.** Roll a dungeon encounter."
