# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Coastal Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d3: 1 {roll fights/bestiary, foe_name = crab | crab} | 2 {roll fights/bestiary, foe_name = eagle | eagle} | 3 {roll fights/bestiary, foe_name = octopus | octopus}}"
  1/8: "{d10: 1-2 {roll fights/bestiary, foe_name = bandit | bandit} | 3-4 {roll fights/bestiary, foe_name = blood hawk | blood hawk} | 5-6 {roll fights/bestiary, foe_name = giant crab | giant crab} | 7-8 {roll fights/bestiary, foe_name = stirge | stirge} | 9-10 {roll fights/bestiary, foe_name = tribal warrior | tribal warrior}}"
  1/4: "{d10: 1-2 {roll fights/bestiary, foe_name = giant frog | giant frog} | 3-4 {roll fights/bestiary, foe_name = giant lizard | giant lizard} | 5-6 {roll fights/bestiary, foe_name = skeleton | skeleton} | 7-8 {roll fights/bestiary, foe_name = steam mephit | steam mephit} | 9-10 {roll fights/bestiary, foe_name = zombie | zombie}}"
  1/2: "{d10: 1-2 {roll fights/bestiary, foe_name = crocodile | crocodile} | 3-4 {roll fights/bestiary, foe_name = lizardfolk | lizardfolk} | 5-6 {roll fights/bestiary, foe_name = sahuagin | sahuagin} | 7-8 {roll fights/bestiary, foe_name = scout | scout} | 9-10 {roll fights/bestiary, foe_name = thug | thug}}"
  1: "{d10: 1-2 {roll fights/bestiary, foe_name = ghoul | ghoul} | 3-4 {roll fights/bestiary, foe_name = giant eagle | giant eagle} | 5-6 {roll fights/bestiary, foe_name = giant octopus | giant octopus} | 7-8 {roll fights/bestiary, foe_name = giant toad | giant toad} | 9-10 {roll fights/bestiary, foe_name = harpy | harpy}}"
  2: "{d8: 1-2 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 3 {roll fights/bestiary, foe_name = berserker | berserker} | 4 {roll fights/bestiary, foe_name = bronze dragon wyrmling | bronze dragon wyrmling} | 5 {roll fights/bestiary, foe_name = griffon | griffon} | 6 {roll fights/bestiary, foe_name = merrow | merrow} | 7 {roll fights/bestiary, foe_name = plesiosaurus | plesiosaurus} | 8 {roll fights/bestiary, foe_name = sea hag | sea hag}}"
  3: "{d3: 1 {roll fights/bestiary, foe_name = blue dragon wyrmling | blue dragon wyrmling} | 2 {roll fights/bestiary, foe_name = manticore | manticore} | 3 {roll fights/bestiary, foe_name = veteran | veteran}}"
  4: "{d2: 1 {roll fights/bestiary, foe_name = chuul | chuul} | 2 {roll fights/bestiary, foe_name = ghost | ghost}}"
  5: "{d3: 1 {roll fights/bestiary, foe_name = air elemental | air elemental} | 2 {roll fights/bestiary, foe_name = giant crocodile | giant crocodile} | 3 {roll fights/bestiary, foe_name = water elemental | water elemental}}"
  6: "{d3: 1 {roll fights/bestiary, foe_name = chimera | chimera} | 2 {roll fights/bestiary, foe_name = mage | mage} | 3 {roll fights/bestiary, foe_name = wyvern | wyvern}}"
  7: "{roll fights/bestiary, foe_name = giant ape | giant ape}"
  8: "{d2: 1 {roll fights/bestiary, foe_name = hydra | hydra} | 2 {roll fights/bestiary, foe_name = young bronze dragon | young bronze dragon}}"
  9: "{roll fights/bestiary, foe_name = young blue dragon | young blue dragon}"
  10: "{roll fights/bestiary, foe_name = aboleth | aboleth} from the swamp"
  11: "{d2: 1 {roll fights/bestiary, foe_name = djinni | djinni} | 2 {roll fights/bestiary, foe_name = roc | roc}}"
  12: "{roll fights/bestiary, foe_name = archmage | archmage}"
  13: "{roll fights/bestiary, foe_name = storm giant | storm giant}"
  14: "{roll fights/bestiary, foe_name = adult black dragon | adult black dragon} from the swamp"
  15: "{roll fights/bestiary, foe_name = adult bronze dragon | adult bronze dragon}"
  16: "{roll fights/bestiary, foe_name = adult blue dragon | adult blue dragon}"
  17: "{roll fights/bestiary, foe_name = dragon turtle | dragon turtle}"
  18: "{roll fights/creatures/coastal, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
