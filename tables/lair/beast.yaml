title: Beast Lairs
about: Where a great animal goes to ground.
dice: d8
rows:
  - "A cave behind a waterfall, its ledge paved with fish bones. {link cavern/start | Enter the caves}"
  - "The hollow under a fallen oak, at the hub of six game trails. {link wilderness/terrain | See the country}"
  - "A royal menagerie where one exhibit now has the run of the place. {link castle/approach | Approach the walls}"
  - "An island of trampled reeds and wrecked punts. {link wilderness/terrain | See the country}"
  - "A burial mound, dug open and lined with shrouds. {link dungeon/passage | Take the first passage}"
  - "The tithe barn of a village that leaves food out and says nothing. {link settlement/whole | Visit the settlement}"
  - "A salt lick deep in a hill, where prey comes of its own accord. {link cavern/start | Enter the caves}"
  - "The pens beneath an arena, which it has never thought of leaving. {link dungeon/room | Enter the first room}"
