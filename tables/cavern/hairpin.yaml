title: Hairpin Bends
about: Which way a tunnel doubles back.
dice: d4
rows:
  1-2: { text: left, tags: [turn -150] }
  3-4: { text: right, tags: [turn 150] }
