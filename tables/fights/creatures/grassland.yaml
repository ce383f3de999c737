# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Grassland Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d10: 1-2 {roll fights/bestiary, foe_name = baboon | baboon} | 3-4 {roll fights/bestiary, foe_name = badger | badger} | 5-6 {roll fights/bestiary, foe_name = hyena | hyena} | 7-8 {roll fights/bestiary, foe_name = jackal | jackal} | 9-10 {roll fights/bestiary, foe_name = vulture | vulture}}"
  1/8: "{d6: 1 {roll fights/bestiary, foe_name = bandit | bandit} | 2 {roll fights/bestiary, foe_name = blood hawk | blood hawk} | 3 {roll fights/bestiary, foe_name = giant weasel | giant weasel} | 4 {roll fights/bestiary, foe_name = mastiff | mastiff} | 5 {roll fights/bestiary, foe_name = poisonous snake | poisonous snake} | 6 {roll fights/bestiary, foe_name = tribal warrior | tribal warrior}}"
  1/4: "{d8: 1-2 {roll fights/bestiary, foe_name = axe beak | axe beak} | 3 {roll fights/bestiary, foe_name = boar | boar} | 4 {roll fights/bestiary, foe_name = elk | elk} | 5 {roll fights/bestiary, foe_name = giant poisonous snake | giant poisonous snake} | 6 {roll fights/bestiary, foe_name = giant wolf spider | giant wolf spider} | 7 {roll fights/bestiary, foe_name = goblin | goblin} | 8 {roll fights/bestiary, foe_name = wolf | wolf}}"
  1/2: "{d10: 1-2 {roll fights/bestiary, foe_name = cockatrice | cockatrice} | 3 {roll fights/bestiary, foe_name = giant wasp | giant wasp} | 4 {roll fights/bestiary, foe_name = gnoll | gnoll} | 5 {roll fights/bestiary, foe_name = hobgoblin | hobgoblin} | 6 {roll fights/bestiary, foe_name = orc | orc} | 7 {roll fights/bestiary, foe_name = scout | scout} | 8 {roll fights/bestiary, foe_name = swarm of wasps | swarm of wasps} | 9 {roll fights/bestiary, foe_name = warhorse skeleton | warhorse skeleton} | 10 {roll fights/bestiary, foe_name = worg | worg}}"
  1: "{d8: 1-2 {roll fights/bestiary, foe_name = bugbear | bugbear} | 3 {roll fights/bestiary, foe_name = death dog | death dog} | 4 {roll fights/bestiary, foe_name = giant hyena | giant hyena} | 5 {roll fights/bestiary, foe_name = giant vulture | giant vulture} | 6 {roll fights/bestiary, foe_name = hippogriff | hippogriff} | 7 {roll fights/bestiary, foe_name = lion | lion} | 8 {roll fights/bestiary, foe_name = tiger | tiger}}"
  2: "{d8: 1 {roll fights/bestiary, foe_name = ankheg | ankheg} | 2 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 3 {roll fights/bestiary, foe_name = centaur | centaur} | 4 {roll fights/bestiary, foe_name = giant boar | giant boar} | 5 {roll fights/bestiary, foe_name = giant elk | giant elk} | 6 {roll fights/bestiary, foe_name = griffon | griffon} | 7 {roll fights/bestiary, foe_name = ogre | ogre} | 8 {roll fights/bestiary, foe_name = rhinoceros | rhinoceros}}"
  3: "{d10: 1-2 {roll fights/bestiary, foe_name = knight | knight} | 3-4 {roll fights/bestiary, foe_name = manticore | manticore} | 5-6 {roll fights/bestiary, foe_name = nightmare | nightmare} | 7-8 {roll fights/bestiary, foe_name = phase spider | phase spider} | 9-10 {roll fights/bestiary, foe_name = veteran | veteran}}"
  4: "{d3: 1 {roll fights/bestiary, foe_name = elephant | elephant} | 2 {roll fights/bestiary, foe_name = wereboar | wereboar} | 3 {roll fights/bestiary, foe_name = weretiger | weretiger}}"
  5: "{d10: 1-2 {roll fights/bestiary, foe_name = air elemental | air elemental} | 3-4 {roll fights/bestiary, foe_name = bulette | bulette} | 5-6 {roll fights/bestiary, foe_name = gorgon | gorgon} | 7-8 {roll fights/bestiary, foe_name = hill giant | hill giant} | 9-10 {roll fights/bestiary, foe_name = triceratops | triceratops}}"
  6: "{d2: 1 {roll fights/bestiary, foe_name = chimera | chimera} | 2 {roll fights/bestiary, foe_name = mammoth | mammoth}}"
  7: "{roll fights/bestiary, foe_name = oni | oni}"
  8: "{roll fights/bestiary, foe_name = tyrannosaurus rex | tyrannosaurus rex}"
  9: "{roll fights/bestiary, foe_name = cloud giant | cloud giant}"
  10: "{roll fights/bestiary, foe_name = young gold dragon | young gold dragon}"
  11: "{roll fights/bestiary, foe_name = roc | roc}"
  12: "{roll fights/bestiary, foe_name = erinyes | erinyes}"
  13: "{d2: 1 {roll fights/bestiary, foe_name = rakshasa | rakshasa} | 2 {roll fights/bestiary, foe_name = vampire | vampire}} from the forest"
  14: "{roll fights/bestiary, foe_name = adult copper dragon | adult copper dragon} from the hills"
  15: "{roll fights/bestiary, foe_name = purple worm | purple worm}"
  16: "{roll fights/bestiary, foe_name = adult blue dragon | adult blue dragon} from the desert"
  17: "{d2: 1 {roll fights/bestiary, foe_name = adult gold dragon | adult gold dragon} | 2 {roll fights/bestiary, foe_name = adult red dragon | adult red dragon}}"
  18: "{roll fights/creatures/grassland, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
