# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Hill Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d3: 1 {roll fights/bestiary, foe_name = baboon | baboon} | 2 {roll fights/bestiary, foe_name = eagle | eagle} | 3 {roll fights/bestiary, foe_name = goat | goat}}"
  1/8: "{d10: 1-2 {roll fights/bestiary, foe_name = bandit | bandit} | 3-4 {roll fights/bestiary, foe_name = blood hawk | blood hawk} | 5-6 {roll fights/bestiary, foe_name = giant weasel | giant weasel} | 7-8 {roll fights/bestiary, foe_name = kobold | kobold} | 9-10 {roll fights/bestiary, foe_name = stirge | stirge}}"
  1/4: "{d8: 1-2 {roll fights/bestiary, foe_name = axe beak | axe beak} | 3 {roll fights/bestiary, foe_name = boar | boar} | 4 {roll fights/bestiary, foe_name = giant badger | giant badger} | 5 {roll fights/bestiary, foe_name = goblin | goblin} | 6 {roll fights/bestiary, foe_name = panther | panther} | 7 {roll fights/bestiary, foe_name = swarm of ravens | swarm of ravens} | 8 {roll fights/bestiary, foe_name = wolf | wolf}}"
  1/2: "{d8: 1 {roll fights/bestiary, foe_name = black bear | black bear} | 2 {roll fights/bestiary, foe_name = cockatrice | cockatrice} | 3 {roll fights/bestiary, foe_name = giant goat | giant goat} | 4 {roll fights/bestiary, foe_name = gnoll | gnoll} | 5 {roll fights/bestiary, foe_name = hobgoblin | hobgoblin} | 6 {roll fights/bestiary, foe_name = orc | orc} | 7 {roll fights/bestiary, foe_name = scout | scout} | 8 {roll fights/bestiary, foe_name = worg | worg}}"
  1: "{d6: 1 {roll fights/bestiary, foe_name = brown bear | brown bear} | 2 {roll fights/bestiary, foe_name = bugbear | bugbear} | 3 {roll fights/bestiary, foe_name = copper dragon wyrmling | copper dragon wyrmling} | 4 {roll fights/bestiary, foe_name = dire wolf | dire wolf} | 5 {roll fights/bestiary, foe_name = harpy | harpy} | 6 {roll fights/bestiary, foe_name = hippogriff | hippogriff}}"
  2: "{d8: 1 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 2 {roll fights/bestiary, foe_name = berserker | berserker} | 3 {roll fights/bestiary, foe_name = druid | druid} | 4 {roll fights/bestiary, foe_name = giant boar | giant boar} | 5 {roll fights/bestiary, foe_name = giant elk | giant elk} | 6 {roll fights/bestiary, foe_name = griffon | griffon} | 7 {roll fights/bestiary, foe_name = ogre | ogre} | 8 {roll fights/bestiary, foe_name = saber-toothed tiger | saber-toothed tiger}}"
  3: "{d6: 1 {roll fights/bestiary, foe_name = green hag | green hag} | 2 {roll fights/bestiary, foe_name = manticore | manticore} | 3 {roll fights/bestiary, foe_name = owlbear | owlbear} | 4 {roll fights/bestiary, foe_name = veteran | veteran} | 5 {roll fights/bestiary, foe_name = werewolf | werewolf} | 6 {roll fights/bestiary, foe_name = wight | wight}}"
  4: "{d3: 1 {roll fights/bestiary, foe_name = ettin | ettin} | 2 {roll fights/bestiary, foe_name = red dragon wyrmling | red dragon wyrmling} | 3 {roll fights/bestiary, foe_name = wereboar | wereboar}}"
  5: "{d10: 1-2 {roll fights/bestiary, foe_name = bulette | bulette} | 3-4 {roll fights/bestiary, foe_name = earth elemental | earth elemental} | 5-6 {roll fights/bestiary, foe_name = gorgon | gorgon} | 7-8 {roll fights/bestiary, foe_name = hill giant | hill giant} | 9-10 {roll fights/bestiary, foe_name = troll | troll}}"
  6: "{d2: 1 {roll fights/bestiary, foe_name = chimera | chimera} | 2 {roll fights/bestiary, foe_name = wyvern | wyvern}}"
  7: "{d3: 1 {roll fights/bestiary, foe_name = oni | oni} | 2 {roll fights/bestiary, foe_name = stone giant | stone giant} | 3 {roll fights/bestiary, foe_name = young copper dragon | young copper dragon}}"
  8: "{roll fights/bestiary, foe_name = frost giant | frost giant} from the mountains"
  9: "{roll fights/bestiary, foe_name = cloud giant | cloud giant}"
  10: "{roll fights/bestiary, foe_name = young red dragon | young red dragon}"
  11: "{d2: 1 {roll fights/bestiary, foe_name = behir | behir} | 2 {roll fights/bestiary, foe_name = roc | roc}}"
  12: "{roll fights/bestiary, foe_name = erinyes | erinyes} from the plains"
  13: "{d2: 1 {roll fights/bestiary, foe_name = adult white dragon | adult white dragon} | 2 {roll fights/bestiary, foe_name = storm giant | storm giant}} from the mountains"
  14: "{roll fights/bestiary, foe_name = adult copper dragon | adult copper dragon}"
  15: "{roll fights/bestiary, foe_name = purple worm | purple worm} from the mountains"
  16: "{roll fights/bestiary, foe_name = adult silver dragon | adult silver dragon} from the mountains"
  17: "{roll fights/bestiary, foe_name = adult red dragon | adult red dragon}"
  18: "{roll fights/creatures/hill, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
