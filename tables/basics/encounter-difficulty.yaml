title: Encounter Difficulty
about: How hard a fight is, when the story has not already told you.
dice: d20
rows:
  1-10: Easy
  11-15: Medium
  16-18: Hard
  19-20: Deadly
