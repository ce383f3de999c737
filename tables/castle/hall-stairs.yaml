title: Great Hall Stairs
about: Where the staircase in a big castle's hall goes.
dice: d4
rows:
  1-2: { text: "Stairs lead up to {link castle/tier-2 | the working rooms (tier 2)}.", tags: [up] }
  3-4: { text: "Stairs lead down to {link castle/tier-3 | the private rooms (tier 3)}.", tags: [down] }
