title: Castle Stairs
about: Which way a staircase goes.
dice: d4
rows:
  1-2: { text: Stairs lead up., tags: [up] }
  3-4: { text: Stairs lead down., tags: [down] }
