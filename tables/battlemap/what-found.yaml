title: What Found
about: Once you have seen the roll, each Clue Point that you spend moves it 5 up or down.
dice: d20
rows:
  1: "**A fight.** {roll battlemap/fight}"
  2-8: "**An item.** You find {roll items/mundane | something mundane}."
  9: "**A trap.** {roll traps/here}"
  10-11: "**A challenge.** {roll encounters/skill-challenge}"
  12-19:
    text: "**A clue.** Gain 1 Clue Point for {roll items/mundane | a mundane item}. What does it tell you?"
    tags: [clue]
  20: "**Loot,** in a chest or on a body. {d6: 1-5 {roll treasure/individual} | 6 {roll treasure/hoard}}"
