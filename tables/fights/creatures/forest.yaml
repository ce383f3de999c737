# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Forest Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d10: 1-2 {roll fights/bestiary, foe_name = awakened shrub | awakened shrub} | 3-4 {roll fights/bestiary, foe_name = baboon | baboon} | 5-6 {roll fights/bestiary, foe_name = badger | badger} | 7-8 {roll fights/bestiary, foe_name = giant fire beetle | giant fire beetle} | 9-10 {roll fights/bestiary, foe_name = spider | spider}}"
  1/8: "{d6: 1 {roll fights/bestiary, foe_name = bandit | bandit} | 2 {roll fights/bestiary, foe_name = flying snake | flying snake} | 3 {roll fights/bestiary, foe_name = giant weasel | giant weasel} | 4 {roll fights/bestiary, foe_name = kobold | kobold} | 5 {roll fights/bestiary, foe_name = poisonous snake | poisonous snake} | 6 {roll fights/bestiary, foe_name = stirge | stirge}}"
  1/4: "{d10: 1-2 {roll fights/bestiary, foe_name = boar | boar} | 3 {roll fights/bestiary, foe_name = constrictor snake | constrictor snake} | 4 {roll fights/bestiary, foe_name = giant badger | giant badger} | 5 {roll fights/bestiary, foe_name = giant owl | giant owl} | 6 {roll fights/bestiary, foe_name = giant wolf spider | giant wolf spider} | 7 {roll fights/bestiary, foe_name = goblin | goblin} | 8 {roll fights/bestiary, foe_name = panther | panther} | 9 {roll fights/bestiary, foe_name = sprite | sprite} | 10 {roll fights/bestiary, foe_name = wolf | wolf}}"
  1/2: "{d10: 1-2 {roll fights/bestiary, foe_name = ape | ape} | 3 {roll fights/bestiary, foe_name = black bear | black bear} | 4 {roll fights/bestiary, foe_name = giant wasp | giant wasp} | 5 {roll fights/bestiary, foe_name = orc | orc} | 6 {roll fights/bestiary, foe_name = satyr | satyr} | 7 {roll fights/bestiary, foe_name = scout | scout} | 8 {roll fights/bestiary, foe_name = swarm of spiders | swarm of spiders} | 9 {roll fights/bestiary, foe_name = swarm of wasps | swarm of wasps} | 10 {roll fights/bestiary, foe_name = worg | worg}}"
  1: "{d6: 1 {roll fights/bestiary, foe_name = brown bear | brown bear} | 2 {roll fights/bestiary, foe_name = bugbear | bugbear} | 3 {roll fights/bestiary, foe_name = dire wolf | dire wolf} | 4 {roll fights/bestiary, foe_name = dryad | dryad} | 5 {roll fights/bestiary, foe_name = giant spider | giant spider} | 6 {roll fights/bestiary, foe_name = tiger | tiger}}"
  2: "{d10: 1 {roll fights/bestiary, foe_name = ankheg | ankheg} | 2 {roll fights/bestiary, foe_name = awakened tree | awakened tree} | 3 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 4 {roll fights/bestiary, foe_name = centaur | centaur} | 5 {roll fights/bestiary, foe_name = druid | druid} | 6 {roll fights/bestiary, foe_name = ettercap | ettercap} | 7 {roll fights/bestiary, foe_name = giant boar | giant boar} | 8 {roll fights/bestiary, foe_name = giant constrictor snake | giant constrictor snake} | 9 {roll fights/bestiary, foe_name = green dragon wyrmling | green dragon wyrmling} | 10 {roll fights/bestiary, foe_name = ogre | ogre}}"
  3: "{d4: 1 {roll fights/bestiary, foe_name = green hag | green hag} | 2 {roll fights/bestiary, foe_name = owlbear | owlbear} | 3 {roll fights/bestiary, foe_name = phase spider | phase spider} | 4 {roll fights/bestiary, foe_name = werewolf | werewolf}}"
  4: "{d3: 1 {roll fights/bestiary, foe_name = couatl | couatl} | 2 {roll fights/bestiary, foe_name = wereboar | wereboar} | 3 {roll fights/bestiary, foe_name = weretiger | weretiger}}"
  5: "{d4: 1 {roll fights/bestiary, foe_name = gorgon | gorgon} | 2 {roll fights/bestiary, foe_name = shambling mound | shambling mound} | 3 {roll fights/bestiary, foe_name = troll | troll} | 4 {roll fights/bestiary, foe_name = werebear | werebear}}"
  6: "{d2: 1 {roll fights/bestiary, foe_name = drider | drider} | 2 {roll fights/bestiary, foe_name = wyvern | wyvern}}"
  7: "{d2: 1 {roll fights/bestiary, foe_name = giant ape | giant ape} | 2 {roll fights/bestiary, foe_name = oni | oni}}"
  8: "{d2: 1 {roll fights/bestiary, foe_name = tyrannosaurus rex | tyrannosaurus rex} | 2 {roll fights/bestiary, foe_name = young green dragon | young green dragon}}"
  9: "{roll fights/bestiary, foe_name = treant | treant}"
  10: "{roll fights/bestiary, foe_name = guardian naga | guardian naga}"
  11: "{d2: 1 {roll fights/bestiary, foe_name = behir | behir} | 2 {roll fights/bestiary, foe_name = roc | roc}} from the hills"
  12: "{roll fights/bestiary, foe_name = archmage | archmage}"
  13: "{d2: 1 {roll fights/bestiary, foe_name = rakshasa | rakshasa} | 2 {roll fights/bestiary, foe_name = vampire | vampire}}"
  14: "{roll fights/bestiary, foe_name = adult copper dragon | adult copper dragon} from the hills"
  15: "{roll fights/bestiary, foe_name = adult green dragon | adult green dragon}"
  16: "{roll fights/bestiary, foe_name = adult silver dragon | adult silver dragon} from the mountains"
  17: "{d2: 1 {roll fights/bestiary, foe_name = adult gold dragon | adult gold dragon} | 2 {roll fights/bestiary, foe_name = adult red dragon | adult red dragon}}"
  18: "{roll fights/creatures/forest, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
