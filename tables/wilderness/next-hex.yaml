title: The Next Hex
about: Roll as you map new country, so that forests and ranges run on for more than a hex.
dice: d6
rows:
  1-3: The same terrain goes on.
  4-6: "{roll wilderness/terrain}"
