# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Urban Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d4: 1 {roll fights/bestiary, foe_name = bat | bat} | 2 {roll fights/bestiary, foe_name = commoner | commoner} | 3 {roll fights/bestiary, foe_name = homunculus | homunculus} | 4 {roll fights/bestiary, foe_name = rat | rat}}"
  1/8: "{d6: 1 {roll fights/bestiary, foe_name = bandit | bandit} | 2 {roll fights/bestiary, foe_name = cultist | cultist} | 3 {roll fights/bestiary, foe_name = giant rat | giant rat} | 4 {roll fights/bestiary, foe_name = guard | guard} | 5 {roll fights/bestiary, foe_name = mastiff | mastiff} | 6 {roll fights/bestiary, foe_name = noble | noble}}"
  1/4: "{d8: 1 {roll fights/bestiary, foe_name = acolyte | acolyte} | 2 {roll fights/bestiary, foe_name = dretch | dretch} | 3 {roll fights/bestiary, foe_name = flying sword | flying sword} | 4 {roll fights/bestiary, foe_name = giant centipede | giant centipede} | 5 {roll fights/bestiary, foe_name = skeleton | skeleton} | 6 {roll fights/bestiary, foe_name = swarm of rats | swarm of rats} | 7 {roll fights/bestiary, foe_name = swarm of ravens | swarm of ravens} | 8 {roll fights/bestiary, foe_name = zombie | zombie}}"
  1/2: "{d10: 1-2 {roll fights/bestiary, foe_name = gray ooze | gray ooze} | 3-4 {roll fights/bestiary, foe_name = magmin | magmin} | 5-6 {roll fights/bestiary, foe_name = shadow | shadow} | 7-8 {roll fights/bestiary, foe_name = swarm of insects | swarm of insects} | 9-10 {roll fights/bestiary, foe_name = thug | thug}}"
  1: "{d6: 1 {roll fights/bestiary, foe_name = animated armor | animated armor} | 2 {roll fights/bestiary, foe_name = ghoul | ghoul} | 3 {roll fights/bestiary, foe_name = imp | imp} | 4 {roll fights/bestiary, foe_name = quasit | quasit} | 5 {roll fights/bestiary, foe_name = specter | specter} | 6 {roll fights/bestiary, foe_name = spy | spy}}"
  2: "{d8: 1 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 2 {roll fights/bestiary, foe_name = cult fanatic | cult fanatic} | 3 {roll fights/bestiary, foe_name = gargoyle | gargoyle} | 4 {roll fights/bestiary, foe_name = ghast | ghast} | 5 {roll fights/bestiary, foe_name = mimic | mimic} | 6 {roll fights/bestiary, foe_name = priest | priest} | 7 {roll fights/bestiary, foe_name = rug of smothering | rug of smothering} | 8 {roll fights/bestiary, foe_name = wererat | wererat}}"
  3: "{d6: 1 {roll fights/bestiary, foe_name = bearded devil | bearded devil} | 2 {roll fights/bestiary, foe_name = doppelganger | doppelganger} | 3 {roll fights/bestiary, foe_name = knight | knight} | 4 {roll fights/bestiary, foe_name = veteran | veteran} | 5 {roll fights/bestiary, foe_name = werewolf | werewolf} | 6 {roll fights/bestiary, foe_name = wight | wight}}"
  4: "{d2: 1 {roll fights/bestiary, foe_name = ghost | ghost} | 2 {roll fights/bestiary, foe_name = succubus | succubus}}"
  5: "{d8: 1-2 {roll fights/bestiary, foe_name = barbed devil | barbed devil} | 3 {roll fights/bestiary, foe_name = fire elemental | fire elemental} | 4 {roll fights/bestiary, foe_name = flesh golem | flesh golem} | 5 {roll fights/bestiary, foe_name = gladiator | gladiator} | 6 {roll fights/bestiary, foe_name = night hag | night hag} | 7 {roll fights/bestiary, foe_name = otyugh | otyugh} | 8 {roll fights/bestiary, foe_name = vampire spawn | vampire spawn}}"
  6: "{d2: 1 {roll fights/bestiary, foe_name = invisible stalker | invisible stalker} | 2 {roll fights/bestiary, foe_name = mage | mage}}"
  7: "{d2: 1 {roll fights/bestiary, foe_name = oni | oni} | 2 {roll fights/bestiary, foe_name = shield guardian | shield guardian}}"
  8: "{d2: 1 {roll fights/bestiary, foe_name = assassin | assassin} | 2 {roll fights/bestiary, foe_name = chain devil | chain devil}}"
  9: "{d3: 1 {roll fights/bestiary, foe_name = bone devil | bone devil} | 2 {roll fights/bestiary, foe_name = clay golem | clay golem} | 3 {roll fights/bestiary, foe_name = glabrezu | glabrezu}}"
  10: "{d2: 1 {roll fights/bestiary, foe_name = deva | deva} | 2 {roll fights/bestiary, foe_name = stone golem | stone golem}}"
  11: "{roll fights/bestiary, foe_name = horned devil | horned devil}"
  12: "{d2: 1 {roll fights/bestiary, foe_name = archmage | archmage} | 2 {roll fights/bestiary, foe_name = erinyes | erinyes}}"
  13: "{d2: 1 {roll fights/bestiary, foe_name = rakshasa | rakshasa} | 2 {roll fights/bestiary, foe_name = vampire | vampire}}"
  14: "{roll fights/bestiary, foe_name = ice devil | ice devil} from underground"
  15: "{d2: 1 {roll fights/bestiary, foe_name = mummy lord | mummy lord} | 2 {roll fights/bestiary, foe_name = purple worm | purple worm}} from underground"
  16: "{d2: 1 {roll fights/bestiary, foe_name = iron golem | iron golem} | 2 {roll fights/bestiary, foe_name = planetar | planetar}}"
  17: "{roll fights/bestiary, foe_name = androsphinx | androsphinx} from underground"
  18: "{roll fights/creatures/urban, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
