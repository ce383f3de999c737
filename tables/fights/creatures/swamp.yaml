# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Swamp Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d4: 1 {roll fights/bestiary, foe_name = giant fire beetle | giant fire beetle} | 2 {roll fights/bestiary, foe_name = quipper | quipper} | 3 {roll fights/bestiary, foe_name = rat | rat} | 4 {roll fights/bestiary, foe_name = spider | spider}}"
  1/8: "{d6: 1 {roll fights/bestiary, foe_name = cultist | cultist} | 2 {roll fights/bestiary, foe_name = flying snake | flying snake} | 3 {roll fights/bestiary, foe_name = giant rat | giant rat} | 4 {roll fights/bestiary, foe_name = poisonous snake | poisonous snake} | 5 {roll fights/bestiary, foe_name = stirge | stirge} | 6 {roll fights/bestiary, foe_name = tribal warrior | tribal warrior}}"
  1/4: "{d8: 1 {roll fights/bestiary, foe_name = constrictor snake | constrictor snake} | 2 {roll fights/bestiary, foe_name = giant centipede | giant centipede} | 3 {roll fights/bestiary, foe_name = giant frog | giant frog} | 4 {roll fights/bestiary, foe_name = giant lizard | giant lizard} | 5 {roll fights/bestiary, foe_name = giant poisonous snake | giant poisonous snake} | 6 {roll fights/bestiary, foe_name = swarm of rats | swarm of rats} | 7 {roll fights/bestiary, foe_name = violet fungus | violet fungus} | 8 {roll fights/bestiary, foe_name = zombie | zombie}}"
  1/2: "{d10: 1-2 {roll fights/bestiary, foe_name = crocodile | crocodile} | 3-4 {roll fights/bestiary, foe_name = lizardfolk | lizardfolk} | 5-6 {roll fights/bestiary, foe_name = shadow | shadow} | 7-8 {roll fights/bestiary, foe_name = swarm of centipedes | swarm of centipedes} | 9-10 {roll fights/bestiary, foe_name = swarm of insects | swarm of insects}}"
  1: "{d10: 1-2 {roll fights/bestiary, foe_name = ghoul | ghoul} | 3-4 {roll fights/bestiary, foe_name = giant spider | giant spider} | 5-6 {roll fights/bestiary, foe_name = giant toad | giant toad} | 7-8 {roll fights/bestiary, foe_name = quasit | quasit} | 9-10 {roll fights/bestiary, foe_name = specter | specter}}"
  2: "{d10: 1-2 {roll fights/bestiary, foe_name = awakened tree | awakened tree} | 3 {roll fights/bestiary, foe_name = black dragon wyrmling | black dragon wyrmling} | 4 {roll fights/bestiary, foe_name = druid | druid} | 5 {roll fights/bestiary, foe_name = ghast | ghast} | 6 {roll fights/bestiary, foe_name = giant constrictor snake | giant constrictor snake} | 7 {roll fights/bestiary, foe_name = ogre | ogre} | 8 {roll fights/bestiary, foe_name = ogre zombie | ogre zombie} | 9 {roll fights/bestiary, foe_name = swarm of poisonous snakes | swarm of poisonous snakes} | 10 {roll fights/bestiary, foe_name = will-o'-wisp | will-o'-wisp}}"
  3: "{d2: 1 {roll fights/bestiary, foe_name = green hag | green hag} | 2 {roll fights/bestiary, foe_name = wight | wight}}"
  4: "{d3: 1 {roll fights/bestiary, foe_name = black pudding | black pudding} | 2 {roll fights/bestiary, foe_name = chuul | chuul} | 3 {roll fights/bestiary, foe_name = ghost | ghost}}"
  5: "{d6: 1 {roll fights/bestiary, foe_name = giant crocodile | giant crocodile} | 2 {roll fights/bestiary, foe_name = night hag | night hag} | 3 {roll fights/bestiary, foe_name = shambling mound | shambling mound} | 4 {roll fights/bestiary, foe_name = troll | troll} | 5 {roll fights/bestiary, foe_name = water elemental | water elemental} | 6 {roll fights/bestiary, foe_name = wraith | wraith}}"
  6: "{d2: 1 {roll fights/bestiary, foe_name = medusa | medusa} | 2 {roll fights/bestiary, foe_name = vrock | vrock}}"
  7: "{roll fights/bestiary, foe_name = young black dragon | young black dragon}"
  8: "{d3: 1 {roll fights/bestiary, foe_name = hezrou | hezrou} | 2 {roll fights/bestiary, foe_name = hydra | hydra} | 3 {roll fights/bestiary, foe_name = spirit naga | spirit naga}}"
  9: "{d2: 1 {roll fights/bestiary, foe_name = clay golem | clay golem} | 2 {roll fights/bestiary, foe_name = treant | treant}}"
  10: "{roll fights/bestiary, foe_name = aboleth | aboleth}"
  11: "{d2: 1 {roll fights/bestiary, foe_name = djinni | djinni} | 2 {roll fights/bestiary, foe_name = roc | roc}} from the coast"
  12: "{roll fights/bestiary, foe_name = archmage | archmage} from the coast"
  13: "{roll fights/bestiary, foe_name = nalfeshnee | nalfeshnee}"
  14: "{roll fights/bestiary, foe_name = adult black dragon | adult black dragon}"
  15: "{roll fights/bestiary, foe_name = adult bronze dragon | adult bronze dragon} from the coast"
  16: "{roll fights/bestiary, foe_name = adult blue dragon | adult blue dragon} from the coast"
  17: "{roll fights/bestiary, foe_name = dragon turtle | dragon turtle} from the coast"
  18: "{roll fights/creatures/swamp, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
