title: Unmarked Settlements
about: A place too small, too new or too shy to be on your map.
dice: d12
rows:
  - "A logging camp of {3d10 + 10} hands has stopped work. The last tree that they felled had a door in it."
  - "A hamlet on stilts, on dry ground, pulls up its ladders at dusk. A bed costs 5 sp, and double after the ladders are up."
  - "{d6 + 6} silent nuns keep a hostel and a brewery. They will tend your wounds if you go to town and shout at a debtor for them."
  - "A gold strike three weeks old has {2d10 x 10} diggers, four taverns and no law. They offer you the badge."
  - "A village bribed the mapmaker to leave it off, and has paid no tax since. Everyone is anxious to know where you are going next."
  - "Herders have pitched {2d6 + 3} felt tents around a dying chief. By custom a stranger must hear her last words, and choose whom to tell."
  - "The survivors of a wreck have built a village from its timbers. They ask you to carry a letter to the owner who sank them."
  - "Retired brigands farm here, badly. They sell weapons at half price, and one of them knows your face."
  - "A trading post fills a beached barge, miles from water. Goblins and trappers drink together under a truce that ends at the gangplank."
  - "Settlers sleep in a ring of wagons, and lose someone each new moon. A field is yours if you clear {link lair/here | the lair} beyond their ploughland."
  - "Only children live in these {d4 + 3} cottages. They say that their parents are out, and they have been saying it since spring."
  - "A single inn stands where two vanished roads once crossed. The landlord has your room ready, and {link people/rumour | some news}."
