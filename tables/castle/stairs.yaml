title: Castle Stairs
about: Which way a staircase goes.
dice: d4
rows:
  1-2: Stairs lead up.
  3-4: Stairs lead down.
