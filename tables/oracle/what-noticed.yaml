title: What You Notice
about: Roll when the Oracle says yes to "Do I notice anything else here?"
dice: d20
rows:
  1-9: "**An item.** Roll a mundane item."
  10-18: "**A feature.** Roll a feature for this place."
  19-20: "**An event.** Roll a random encounter."
