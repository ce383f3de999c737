title: What You Notice
about: Roll when the Oracle says yes to "Do I notice anything else here?"
dice: d20
rows:
  1-9: "**An item.** You find {roll items/mundane | something mundane}."
  10-18: "**A feature.** {roll 6d12/feature-here}"
  19-20: "**An event.** {roll encounters/here}"
