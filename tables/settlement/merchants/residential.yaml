title: Residential District Merchants
about: A small trade run from a corner, a yard or a front room.
dice: d12
rows:
  - a corner grocer whose slate shows who has suddenly paid up
  - a widow letting an attic that overlooks the governor's garden
  - a midwife who knows which children were swapped
  - a dame school where the skipping rhyme gives directions to a tomb
  - a front-room brewer who hangs out a broom when it is safe to call
  - a pigeon keeper with a bird that brought somebody else's message
  - a seamstress taking in a dead man's coats for his double
  - a common oven where someone leaves a pie for forty each night
  - a child's pavement stall of things found in the drain
  - a rooftop beekeeper whose honey has turned red
  - a cheesemaker whose cellar goes back further than the house
  - a retired burglar who advises on shutters
