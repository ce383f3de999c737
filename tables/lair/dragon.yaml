title: Dragon Lairs
about: Where a dragon keeps its hoard.
dice: d8
rows:
  - "A cathedral with the roof peeled back and the nave full of coin. {link castle/approach | Approach the walls}"
  - "A glacier cave with earlier challengers on show in the walls. {link cavern/start | Enter the caves}"
  - "A dwarven mint, kept working to strike the dragon's likeness. {link dungeon/room | Enter the first room}"
  - "A sea stack crowned with a nest of ships' masts. {link wilderness/terrain | See the country}"
  - "A prosperous town that calls it the Treasurer. {link settlement/whole | Visit the settlement}"
  - "Lava tubes whose only cool path is the one it watches. {link cavern/tunnel | Take the first tunnel}"
  - "A summer palace sunk to its balconies in a swamp. {link castle/approach | Approach the walls}"
  - "A canyon of fused glass that shows every visitor fifty times. {link wilderness/terrain | See the country}"
