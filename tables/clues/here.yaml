title: Clues
about: The right clue table for where you are.
by: place
rows:
  dungeon: "{roll clues/dungeon}"
  wilderness: "{roll clues/wilderness}"
  urban: "{roll clues/urban}"
