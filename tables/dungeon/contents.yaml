title: Dungeon Room Contents
about: Roll once in each room, with that room's modifier. Low is dangerous and high is rich.
dice: d20
rows:
  1 or less: "**A lair.** {roll fights/here, place = dungeon, difficulty = hard} If you win, take {d6: 1-4 {link treasure/individual | their treasure} | 5-6 {link treasure/hoard | a hoard}}."
  2-4: "**Occupied.** {roll fights/encounter, place = dungeon} If you win, search them for {link treasure/individual | treasure}."
  5-6: "**A trap.** {roll traps/dungeon}"
  7-8: "**An encounter.** {roll encounters/dungeon}"
  9: "**A challenge.** {roll encounters/skill-challenge}"
  10-14: "**Nobody here.** {roll dungeon/dressing}"
  15: "**A feature.** {roll 6d12/dungeon-feature}"
  16-17: "**A clue.** Gain 1 Clue Point. {roll clues/dungeon}"
  18: "**Left behind.** You find {roll items/mundane | a mundane item} and {roll treasure/trinket | a trinket}."
  19+: "**A hiding place.** A DC {11 + tier} Investigation check finds {d6: 1-5 {link treasure/individual | treasure} | 6 {link treasure/hoard | a hoard}, behind {link traps/dungeon | a trap}}."
