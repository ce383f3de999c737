title: Features
about: The right feature table for where you are.
by: place
rows:
  dungeon: "{roll 6d12/dungeon-feature}"
  wilderness: "{roll 6d12/wilderness-feature}"
  urban: "{roll settlement/landmark}"
