title: Humanoid Lairs
about: Where a humanoid or a construct keeps house.
dice: d12
rows:
  - "A border fort that still sends the crown cheerful reports. {link castle/approach | Approach the walls}"
  - "A model town where nobody locks a door or meets your eye. {link settlement/whole | Visit the settlement}"
  - "The best cell of a prison, which locks from the inside. {link dungeon/room | Enter the first room}"
  - "A sea cave with a stolen warship moored in it. {link cavern/start | Enter the caves}"
  - "A ring of forty wagons, never two nights in one place. {link wilderness/terrain | See the country}"
  - "A secret floor between two floors of an ordinary shop. {link settlement/merchants/commerce | See which shop}"
  - "A half-built palace whose masons may not go home. {link castle/approach | Approach the walls}"
  - "A foundry under a dam, ready to be flooded with one lever. {link dungeon/passage | Take the first passage}"
  - "A quarter sealed for a plague that never happened. {link settlement/street | Walk the first street}"
  - "A silver mine whose night shift never comes up. {link cavern/start | Enter the caves}"
  - "A cliff monastery reached by basket, with a new abbot. {link castle/tower | Enter the tower}"
  - "Rooms hollowed out behind the town's proudest sight. {link settlement/landmark | See which landmark}"
