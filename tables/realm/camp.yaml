title: A Night in Camp
about: Roll once for each rest, adding the modifier that your campsite earned.
dice: d20
likelihood: realm/disturbed
rows:
  1-10: "**Undisturbed.** You finish your rest."
  11-20: "{roll realm/disturbance}"
