title: Residential District Merchants
about: A small trade run from a corner, a yard or a front room.
dice: d12
rows:
  - text: a corner grocer whose errand boy has not come back from the last house
    tags: [sells general]
  - text: a widow letting an attic at 2 gp a month, with its own stair
    tags: [sells lodging]
  - text: a midwife who knows which children were swapped
    tags: [sells remedies]
  - text: a dame school where the skipping rhyme gives directions to a tomb
    tags: [sells books]
  - text: a front-room brewer who needs a cask rolled to a wedding, and invites you
    tags: [sells provisions]
  - text: a pigeon keeper with a bird that brought somebody else's message
    tags: [sells animals]
  - text: a seamstress taking in a dead man's coats for his double
    tags: [sells finery]
  - text: a common oven where the neighbours make room for your supper
    tags: [sells provisions]
  - text: a child's pavement stall of things found in the drain
    tags: [sells general]
  - text: a rooftop beekeeper whose honey has turned red
    tags: [sells provisions]
  - text: a cheesemaker whose cellar was wrecked by a gang, who return tonight for 10 gp
    tags: [sells provisions]
  - text: a retired burglar who advises on shutters
    tags: [sells tools]
