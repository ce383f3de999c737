title: Random Encounters
about: The right encounter table for where you are.
by: place
rows:
  dungeon: "{roll encounters/dungeon}"
  wilderness: "{roll encounters/wilderness}"
  urban: "{roll encounters/urban}"
