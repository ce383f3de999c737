title: Move
about: Roll whenever a hero moves outside combat, or once for both.
dice: d20
rows:
  1-9: "{roll battlemap/what-found}"
  10-18: "**Nothing.** The way is clear."
  19-20: "**A fight.** {roll battlemap/fight}"
