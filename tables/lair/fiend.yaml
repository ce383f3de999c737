title: Fiend Lairs
about: Where a fiend or a celestial holds court.
dice: d12
rows:
  - "A courthouse that sits at midnight and always convicts. {link settlement/street | Walk the first street}"
  - "A manor where the same banquet has run for nine years. {link castle/approach | Approach the walls}"
  - "The summoner's cellar, its circle widened by an inch a day. {link dungeon/room | Enter the first room}"
  - "A crossroads with a fifth road after dark. {link wilderness/terrain | See the country}"
  - "A pilgrim town whose miracles all have a price. {link settlement/whole | Visit the settlement}"
  - "The shaft that it made when it fell. {link cavern/chasm | Look over the edge}"
  - "A temple built downward, with the steeple at the bottom. {link dungeon/passage | Take the first passage}"
  - "The back room of a business that gives anybody credit. {link settlement/merchants/commerce | See which business}"
  - "A hilltop where it has knelt so long that the grass grows in rays. {link wilderness/terrain | See the country}"
  - "A lighthouse that draws in something other than ships. {link castle/tower | Enter the tower}"
  - "A coal seam that has burned since the miners signed. {link cavern/start | Enter the caves}"
  - "The prison made to hold it, whose wardens now take its orders. {link dungeon/door | Try the door}"
