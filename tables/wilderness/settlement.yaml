title: Unmarked Settlements
about: A place too small, too new or too shy to be on your map.
dice: d12
marks: scene
rows:
  - "A quarry camp of {3d10 + 10} hands has stopped work. The last block that they cut had a door in it."
  - "A hamlet on stilts, on dry ground, pulls up its ladders at dusk. A bed costs 5 sp, and double after the ladders are up."
  - "{d6 + 6} nuns keep a hostel and a brewery. They give any traveller a bed, and will not take payment."
  - "A gold strike three weeks old has {2d10 x 10} diggers and no law. A man was killed for his claim last night, and the killer is working it."
  - "A village bribed the mapmaker to leave it off, and has paid no tax since. Everyone is anxious to know where you are going next."
  - "Herders have pitched {2d6 + 3} felt tents by a well. They sell a day's rations for 3 sp, and a guide's time for 1 gp a day."
  - "Fever has emptied half of a mining hamlet. The rest are too weak to dig graves, and beg you to take word to a healer."
  - "Salt boilers live round six smoking pans. They pay 10 gp to have a mule load taken to the nearest town."
  - "A trading post fills a beached barge, miles from water. Goblins and trappers drink together under a truce that ends at the gangplank."
  - "Settlers sleep in a ring of wagons, and lose someone each new moon. They offer {25 x tier} gp if you clear {link lair/here | the lair} beyond their pickets."
  - "Only children live in these {d4 + 3} cottages. They say that their parents are out, and they have been saying it since spring."
  - "A single inn stands where two vanished roads once crossed. The landlord has your room ready, and {link people/rumour | some news}."
