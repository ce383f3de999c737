title: Trails
about: What leads you from the town to the lair.
dice: d8
rows:
  - "The {sworn_minions} have worn a track that a child could follow."
  - "{the_patron} draws you a map, on the back of a bill."
  - "Follow the burnt farms."
  - "Every milestone on the way has had the name of {the_town} chiselled off."
  - "A drover will walk you to the edge of the parish, and point."
  - "The last party that went tied red rags along the way. Nobody has come back to untie them."
  - "Birds fly round {the_lair}, never over it. Make for the empty part of the sky."
  - "{the_villain} has put up signposts."
