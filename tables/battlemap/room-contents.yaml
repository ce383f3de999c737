title: Room Contents
about: An optional roll for a livelier map. Make it when the first hero has moved into a room.
dice: d100
rows:
  1-12: "**Empty,** but for {roll d4 x items/mundane, different | d4 mundane items}."
  13-25: "**A feature.** {roll 6d12/dungeon-feature} You also find {roll d4 x items/mundane, different | d4 mundane items}."
  26-37: "**Unguarded treasure.** {d8: 1-7 {roll treasure/individual} | 8 {roll treasure/hoard}} You also find {roll d4 x items/mundane, different | d4 mundane items}."
  38-50: "**A trap.** {roll traps/dungeon}"
  51-62: "**Monsters.** {roll battlemap/fight}"
  63-75:
    text: "**Monsters with full pockets.** {roll battlemap/fight} If you win, {link treasure/individual}."
    tags: [if won]
  76-87:
    text: "**Monsters on a hoard.** {roll battlemap/fight} If you win, {link treasure/hoard}."
    tags: [if won]
  88-100: "**An event.** {roll encounters/dungeon}"
