title: Traps
about: The right trap table for where you are.
by: place
rows:
  dungeon: "{roll traps/dungeon}"
  wilderness, urban: "{roll traps/wilderness}"
