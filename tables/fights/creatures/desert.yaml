# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Desert Creatures
about: Find the CR, then roll for the monster.
by: cr
rows:
  0: "{d4: 1 {roll fights/bestiary, foe_name = hyena | hyena} | 2 {roll fights/bestiary, foe_name = jackal | jackal} | 3 {roll fights/bestiary, foe_name = scorpion | scorpion} | 4 {roll fights/bestiary, foe_name = vulture | vulture}}"
  1/8: "{d6: 1 {roll fights/bestiary, foe_name = bandit | bandit} | 2 {roll fights/bestiary, foe_name = cultist | cultist} | 3 {roll fights/bestiary, foe_name = flying snake | flying snake} | 4 {roll fights/bestiary, foe_name = kobold | kobold} | 5 {roll fights/bestiary, foe_name = poisonous snake | poisonous snake} | 6 {roll fights/bestiary, foe_name = tribal warrior | tribal warrior}}"
  1/4: "{d10: 1-2 {roll fights/bestiary, foe_name = axe beak | axe beak} | 3-4 {roll fights/bestiary, foe_name = giant lizard | giant lizard} | 5-6 {roll fights/bestiary, foe_name = giant poisonous snake | giant poisonous snake} | 7-8 {roll fights/bestiary, foe_name = giant wolf spider | giant wolf spider} | 9-10 {roll fights/bestiary, foe_name = skeleton | skeleton}}"
  1/2: "{d6: 1 {roll fights/bestiary, foe_name = dust mephit | dust mephit} | 2 {roll fights/bestiary, foe_name = gnoll | gnoll} | 3 {roll fights/bestiary, foe_name = hobgoblin | hobgoblin} | 4 {roll fights/bestiary, foe_name = scout | scout} | 5 {roll fights/bestiary, foe_name = swarm of beetles | swarm of beetles} | 6 {roll fights/bestiary, foe_name = warhorse skeleton | warhorse skeleton}}"
  1: "{d10: 1-2 {roll fights/bestiary, foe_name = brass dragon wyrmling | brass dragon wyrmling} | 3-4 {roll fights/bestiary, foe_name = death dog | death dog} | 5-6 {roll fights/bestiary, foe_name = giant hyena | giant hyena} | 7-8 {roll fights/bestiary, foe_name = giant vulture | giant vulture} | 9-10 {roll fights/bestiary, foe_name = lion | lion}}"
  2: "{d6: 1 {roll fights/bestiary, foe_name = ankheg | ankheg} | 2 {roll fights/bestiary, foe_name = bandit captain | bandit captain} | 3 {roll fights/bestiary, foe_name = cult fanatic | cult fanatic} | 4 {roll fights/bestiary, foe_name = giant constrictor snake | giant constrictor snake} | 5 {roll fights/bestiary, foe_name = minotaur skeleton | minotaur skeleton} | 6 {roll fights/bestiary, foe_name = swarm of poisonous snakes | swarm of poisonous snakes}}"
  3: "{d4: 1 {roll fights/bestiary, foe_name = basilisk | basilisk} | 2 {roll fights/bestiary, foe_name = blue dragon wyrmling | blue dragon wyrmling} | 3 {roll fights/bestiary, foe_name = giant scorpion | giant scorpion} | 4 {roll fights/bestiary, foe_name = mummy | mummy}}"
  4: "{d2: 1 {roll fights/bestiary, foe_name = couatl | couatl} | 2 {roll fights/bestiary, foe_name = lamia | lamia}}"
  5: "{d4: 1 {roll fights/bestiary, foe_name = air elemental | air elemental} | 2 {roll fights/bestiary, foe_name = fire elemental | fire elemental} | 3 {roll fights/bestiary, foe_name = salamander | salamander} | 4 {roll fights/bestiary, foe_name = wraith | wraith}}"
  6: "{d3: 1 {roll fights/bestiary, foe_name = medusa | medusa} | 2 {roll fights/bestiary, foe_name = vrock | vrock} | 3 {roll fights/bestiary, foe_name = young brass dragon | young brass dragon}}"
  7: "{roll fights/bestiary, foe_name = shield guardian | shield guardian}"
  8: "{d2: 1 {roll fights/bestiary, foe_name = assassin | assassin} | 2 {roll fights/bestiary, foe_name = spirit naga | spirit naga}}"
  9: "{d2: 1 {roll fights/bestiary, foe_name = bone devil | bone devil} | 2 {roll fights/bestiary, foe_name = young blue dragon | young blue dragon}}"
  10: "{d2: 1 {roll fights/bestiary, foe_name = guardian naga | guardian naga} | 2 {roll fights/bestiary, foe_name = stone golem | stone golem}}"
  11: "{d3: 1 {roll fights/bestiary, foe_name = djinni | djinni} | 2 {roll fights/bestiary, foe_name = efreeti | efreeti} | 3 {roll fights/bestiary, foe_name = gynosphinx | gynosphinx}}"
  12: "{roll fights/bestiary, foe_name = erinyes | erinyes} from the plains"
  13: "{roll fights/bestiary, foe_name = adult brass dragon | adult brass dragon}"
  14: "{roll fights/bestiary, foe_name = adult copper dragon | adult copper dragon} from the hills"
  15: "{d2: 1 {roll fights/bestiary, foe_name = mummy lord | mummy lord} | 2 {roll fights/bestiary, foe_name = purple worm | purple worm}}"
  16: "{roll fights/bestiary, foe_name = adult blue dragon | adult blue dragon}"
  17: "{roll fights/bestiary, foe_name = androsphinx | androsphinx}"
  18: "{roll fights/creatures/desert, cr = 17 | use CR 17: nothing here is CR 18}"
  19: "{roll fights/bestiary, foe_name = balor | balor} from underground"
  20+: "{roll fights/creatures/legendary}"
