title: Giant Lairs
about: Where a giant has room to stand up.
dice: d10
rows:
  - "A hall roofed with upturned longships. {link castle/approach | Approach the walls}"
  - "A quarry, where a throne is being carved from the whole north face. {link wilderness/terrain | See the country}"
  - "A human keep with the floors knocked out, used as a bedroom. {link castle/approach | Approach the walls}"
  - "A cave shut by a boulder, opened twice a day for the sheep. {link cavern/start | Enter the caves}"
  - "The underside of a viaduct, hung with confiscated carts. {link wilderness/terrain | See the country}"
  - "A walled town kept as a doll's house, people included. {link settlement/whole | Visit the settlement}"
  - "A tower on a cloud, tethered to a peak by one chain. {link castle/tower | Enter the tower}"
  - "A forge in a volcano, with captives treading the bellows. {link cavern/chamber | Enter the cavern}"
  - "An ancestor's tomb, where every step is a climb. {link dungeon/passage | Take the first passage}"
  - "Hot springs, where it soaks an old wound and hears petitions. {link wilderness/terrain | See the country}"
