# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Aquatic Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d3: 1 {roll fights/bestiary, foe_name = crab | crab} | 2 {roll fights/bestiary, foe_name = octopus | octopus} | 3 {roll fights/bestiary, foe_name = quipper | quipper}}"
  1/8: "{d3: 1 {roll fights/bestiary, foe_name = giant crab | giant crab} | 2 {roll fights/bestiary, foe_name = merfolk | merfolk} | 3 {roll fights/bestiary, foe_name = poisonous snake | poisonous snake}}"
  1/4: "{d3: 1 {roll fights/bestiary, foe_name = constrictor snake | constrictor snake} | 2 {roll fights/bestiary, foe_name = giant poisonous snake | giant poisonous snake} | 3 {roll fights/bestiary, foe_name = steam mephit | steam mephit}}"
  1/2: "{d4: 1 {roll fights/bestiary, foe_name = crocodile | crocodile} | 2 {roll fights/bestiary, foe_name = giant sea horse | giant sea horse} | 3 {roll fights/bestiary, foe_name = reef shark | reef shark} | 4 {roll fights/bestiary, foe_name = sahuagin | sahuagin}}"
  1: "{d2: 1 {roll fights/bestiary, foe_name = giant octopus | giant octopus} | 2 {roll fights/bestiary, foe_name = swarm of quippers | swarm of quippers}}"
  2: "{d10: 1-2 {roll fights/bestiary, foe_name = giant constrictor snake | giant constrictor snake} | 3-4 {roll fights/bestiary, foe_name = hunter shark | hunter shark} | 5-6 {roll fights/bestiary, foe_name = merrow | merrow} | 7-8 {roll fights/bestiary, foe_name = plesiosaurus | plesiosaurus} | 9-10 {roll fights/bestiary, foe_name = sea hag | sea hag}}"
  3: "{roll fights/bestiary, foe_name = killer whale | killer whale}"
  4: "{roll fights/bestiary, foe_name = chuul | chuul}"
  5: "{d3: 1 {roll fights/bestiary, foe_name = giant crocodile | giant crocodile} | 2 {roll fights/bestiary, foe_name = giant shark | giant shark} | 3 {roll fights/bestiary, foe_name = water elemental | water elemental}}"
  6: "{d3: 1 {roll fights/bestiary, foe_name = chimera | chimera} | 2 {roll fights/bestiary, foe_name = mage | mage} | 3 {roll fights/bestiary, foe_name = wyvern | wyvern}} from the coast"
  7: "{roll fights/bestiary, foe_name = shield guardian | shield guardian}"
  8: "{d2: 1 {roll fights/bestiary, foe_name = hydra | hydra} | 2 {roll fights/bestiary, foe_name = young bronze dragon | young bronze dragon}}"
  9: "{roll fights/bestiary, foe_name = young blue dragon | young blue dragon} from the coast"
  10: "{d2: 1 {roll fights/bestiary, foe_name = aboleth | aboleth} | 2 {roll fights/bestiary, foe_name = stone golem | stone golem}}"
  11: "{d2: 1 {roll fights/bestiary, foe_name = djinni | djinni} | 2 {roll fights/bestiary, foe_name = roc | roc}} from the coast"
  12: "{roll fights/bestiary, foe_name = archmage | archmage} from the coast"
  13: "{roll fights/bestiary, foe_name = storm giant | storm giant}"
  14: "{roll fights/bestiary, foe_name = adult black dragon | adult black dragon} from the swamp"
  15: "{roll fights/bestiary, foe_name = adult bronze dragon | adult bronze dragon}"
  16: "{roll fights/bestiary, foe_name = adult blue dragon | adult blue dragon} from the coast"
  17: "{roll fights/bestiary, foe_name = dragon turtle | dragon turtle}"
  18: "{roll fights/creatures/aquatic, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
