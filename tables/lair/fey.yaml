title: Fey Lairs
about: Where a fey or a plant has put down roots.
dice: d8
rows:
  - "A ballroom under a hill, where each dance costs a day outside. {link dungeon/room | Enter the first room}"
  - "An orchard in fruit under snow, each tree wearing someone's coat. {link wilderness/terrain | See the country}"
  - "A castle held together by the briar that killed it. {link castle/approach | Approach the walls}"
  - "The village reflected in a millpond, entered by falling in. {link settlement/whole | Visit the settlement}"
  - "A hollow yew with more stairs than it has height. {link castle/tower | Enter the tower}"
  - "A grotto of glowing fungus, laid out like a formal garden. {link cavern/start | Enter the caves}"
  - "A fair that pitches wherever a child has just gone missing. {link settlement/market-square | Walk among the stalls}"
  - "A floating island of peat, with a cottage that turns to face you. {link wilderness/terrain | See the country}"
