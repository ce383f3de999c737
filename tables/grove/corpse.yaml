title: Unburied Corpse
about: Roll for each unburied corpse as the day's encounter begins.
dice: d100
rows:
  1-33: { text: It rises as a zombie., tags: [rises] }
  34-00: It lies still.
