# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Mountain Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d4: 1 {roll fights/bestiary, foe_name = bat | bat} | 2 {roll fights/bestiary, foe_name = eagle | eagle} | 3 {roll fights/bestiary, foe_name = goat | goat} | 4 {roll fights/bestiary, foe_name = vulture | vulture}}"
  1/8: "{d10: 1-2 {roll fights/bestiary, foe_name = bandit | bandit} | 3-4 {roll fights/bestiary, foe_name = blood hawk | blood hawk} | 5-6 {roll fights/bestiary, foe_name = kobold | kobold} | 7-8 {roll fights/bestiary, foe_name = stirge | stirge} | 9-10 {roll fights/bestiary, foe_name = tribal warrior | tribal warrior}}"
  1/4: "{d10: 1-2 {roll fights/bestiary, foe_name = giant bat | giant bat} | 3-4 {roll fights/bestiary, foe_name = goblin | goblin} | 5-6 {roll fights/bestiary, foe_name = panther | panther} | 7-8 {roll fights/bestiary, foe_name = swarm of bats | swarm of bats} | 9-10 {roll fights/bestiary, foe_name = wolf | wolf}}"
  1/2: "{d6: 1 {roll fights/bestiary, foe_name = black bear | black bear} | 2 {roll fights/bestiary, foe_name = giant goat | giant goat} | 3 {roll fights/bestiary, foe_name = ice mephit | ice mephit} | 4 {roll fights/bestiary, foe_name = magma mephit | magma mephit} | 5 {roll fights/bestiary, foe_name = orc | orc} | 6 {roll fights/bestiary, foe_name = scout | scout}}"
  1: "{d6: 1 {roll fights/bestiary, foe_name = brown bear | brown bear} | 2 {roll fights/bestiary, foe_name = dire wolf | dire wolf} | 3 {roll fights/bestiary, foe_name = duergar | duergar} | 4 {roll fights/bestiary, foe_name = giant eagle | giant eagle} | 5 {roll fights/bestiary, foe_name = harpy | harpy} | 6 {roll fights/bestiary, foe_name = hippogriff | hippogriff}}"
  2: "{d8: 1 {roll fights/bestiary, foe_name = azer | azer} | 2 {roll fights/bestiary, foe_name = berserker | berserker} | 3 {roll fights/bestiary, foe_name = gargoyle | gargoyle} | 4 {roll fights/bestiary, foe_name = griffon | griffon} | 5 {roll fights/bestiary, foe_name = ogre | ogre} | 6 {roll fights/bestiary, foe_name = polar bear | polar bear} | 7 {roll fights/bestiary, foe_name = saber-toothed tiger | saber-toothed tiger} | 8 {roll fights/bestiary, foe_name = white dragon wyrmling | white dragon wyrmling}}"
  3: "{d10: 1-2 {roll fights/bestiary, foe_name = basilisk | basilisk} | 3-4 {roll fights/bestiary, foe_name = hell hound | hell hound} | 5-6 {roll fights/bestiary, foe_name = manticore | manticore} | 7-8 {roll fights/bestiary, foe_name = veteran | veteran} | 9-10 {roll fights/bestiary, foe_name = winter wolf | winter wolf}}"
  4: "{d2: 1 {roll fights/bestiary, foe_name = ettin | ettin} | 2 {roll fights/bestiary, foe_name = red dragon wyrmling | red dragon wyrmling}}"
  5: "{d10: 1-2 {roll fights/bestiary, foe_name = air elemental | air elemental} | 3-4 {roll fights/bestiary, foe_name = bulette | bulette} | 5-6 {roll fights/bestiary, foe_name = earth elemental | earth elemental} | 7-8 {roll fights/bestiary, foe_name = half-red dragon veteran | half-red dragon veteran} | 9-10 {roll fights/bestiary, foe_name = troll | troll}}"
  6: "{d3: 1 {roll fights/bestiary, foe_name = chimera | chimera} | 2 {roll fights/bestiary, foe_name = wyvern | wyvern} | 3 {roll fights/bestiary, foe_name = young white dragon | young white dragon}}"
  7: "{roll fights/bestiary, foe_name = stone giant | stone giant}"
  8: "{roll fights/bestiary, foe_name = frost giant | frost giant}"
  9: "{d3: 1 {roll fights/bestiary, foe_name = cloud giant | cloud giant} | 2 {roll fights/bestiary, foe_name = fire giant | fire giant} | 3 {roll fights/bestiary, foe_name = young silver dragon | young silver dragon}}"
  10: "{roll fights/bestiary, foe_name = young red dragon | young red dragon}"
  11: "{d3: 1 {roll fights/bestiary, foe_name = behir | behir} | 2 {roll fights/bestiary, foe_name = remorhaz | remorhaz} | 3 {roll fights/bestiary, foe_name = roc | roc}}"
  12: "{d2: 1 {roll fights/bestiary, foe_name = archmage | archmage} | 2 {roll fights/bestiary, foe_name = erinyes | erinyes}} from underground"
  13: "{d2: 1 {roll fights/bestiary, foe_name = adult white dragon | adult white dragon} | 2 {roll fights/bestiary, foe_name = storm giant | storm giant}}"
  14: "{roll fights/bestiary, foe_name = ice devil | ice devil}"
  15: "{roll fights/bestiary, foe_name = purple worm | purple worm}"
  16: "{roll fights/bestiary, foe_name = adult silver dragon | adult silver dragon}"
  17: "{roll fights/bestiary, foe_name = adult red dragon | adult red dragon}"
  18: "{roll fights/creatures/mountain, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
