# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Bestiary
about: The numbers you need most for every monster in the creature tables. Its attacks and traits are in the compendium.
by: foe_name
columns: [One, Several, Type, CR, AC, HP, Passive Perception]
join: "{if foe_count = 1: {One} | {foe_count} {Several}} (CR {CR}, AC {AC}, {HP} HP)"
rows:
  aboleth: [an aboleth, aboleths, aberration, 10, 17, 135, 20]
  acolyte: [an acolyte, acolytes, humanoid, 1/4, 10, 9, 12]
  adult black dragon: [an adult black dragon, adult black dragons, dragon, 14, 19, 195, 21]
  adult blue dragon: [an adult blue dragon, adult blue dragons, dragon, 16, 19, 225, 22]
  adult brass dragon: [an adult brass dragon, adult brass dragons, dragon, 13, 18, 172, 21]
  adult bronze dragon: [an adult bronze dragon, adult bronze dragons, dragon, 15, 19, 212, 22]
  adult copper dragon: [an adult copper dragon, adult copper dragons, dragon, 14, 18, 184, 22]
  adult gold dragon: [an adult gold dragon, adult gold dragons, dragon, 17, 19, 256, 24]
  adult green dragon: [an adult green dragon, adult green dragons, dragon, 15, 19, 207, 22]
  adult red dragon: [an adult red dragon, adult red dragons, dragon, 17, 19, 256, 23]
  adult silver dragon: [an adult silver dragon, adult silver dragons, dragon, 16, 19, 243, 21]
  adult white dragon: [an adult white dragon, adult white dragons, dragon, 13, 18, 200, 21]
  air elemental: [an air elemental, air elementals, elemental, 5, 15, 90, 10]
  ancient black dragon: [an ancient black dragon, ancient black dragons, dragon, 21, 22, 367, 26]
  ancient blue dragon: [an ancient blue dragon, ancient blue dragons, dragon, 23, 22, 481, 27]
  ancient brass dragon: [an ancient brass dragon, ancient brass dragons, dragon, 20, 20, 297, 24]
  ancient bronze dragon: [an ancient bronze dragon, ancient bronze dragons, dragon, 22, 22, 444, 27]
  ancient copper dragon: [an ancient copper dragon, ancient copper dragons, dragon, 21, 21, 350, 27]
  ancient gold dragon: [an ancient gold dragon, ancient gold dragons, dragon, 24, 22, 546, 27]
  ancient green dragon: [an ancient green dragon, ancient green dragons, dragon, 22, 21, 385, 27]
  ancient red dragon: [an ancient red dragon, ancient red dragons, dragon, 24, 22, 546, 26]
  ancient silver dragon: [an ancient silver dragon, ancient silver dragons, dragon, 23, 22, 487, 26]
  ancient white dragon: [an ancient white dragon, ancient white dragons, dragon, 20, 20, 333, 23]
  androsphinx: [an androsphinx, androsphinxes, monstrosity, 17, 17, 199, 20]
  animated armor: [an animated armor, suits of animated armor, construct, 1, 18, 33, 6]
  ankheg: [an ankheg, ankhegs, monstrosity, 2, 14, 39, 11]
  ape: [an ape, apes, beast, 1/2, 12, 19, 13]
  archmage: [an archmage, archmages, humanoid, 12, 12, 99, 12]
  assassin: [an assassin, assassins, humanoid, 8, 15, 78, 13]
  awakened shrub: [an awakened shrub, awakened shrubs, plant, 0, 9, 10, 10]
  awakened tree: [an awakened tree, awakened trees, plant, 2, 13, 59, 10]
  axe beak: [an axe beak, axe beaks, beast, 1/4, 11, 19, 10]
  azer: [an azer, azers, elemental, 2, 17, 39, 11]
  baboon: [a baboon, baboons, beast, 0, 12, 3, 11]
  badger: [a badger, badgers, beast, 0, 10, 3, 11]
  balor: [a balor, balors, fiend, 19, 19, 262, 13]
  bandit: [a bandit, bandits, humanoid, 1/8, 12, 11, 10]
  bandit captain: [a bandit captain, bandit captains, humanoid, 2, 15, 65, 10]
  barbed devil: [a barbed devil, barbed devils, fiend, 5, 15, 110, 18]
  basilisk: [a basilisk, basilisks, monstrosity, 3, 15, 52, 9]
  bat: [a bat, bats, beast, 0, 12, 1, 11]
  bearded devil: [a bearded devil, bearded devils, fiend, 3, 13, 52, 10]
  behir: [a behir, behirs, monstrosity, 11, 17, 168, 16]
  berserker: [a berserker, berserkers, humanoid, 2, 13, 67, 10]
  black bear: [a black bear, black bears, beast, 1/2, 11, 19, 13]
  black dragon wyrmling: [a black dragon wyrmling, black dragon wyrmlings, dragon, 2, 17, 33, 14]
  black pudding: [a black pudding, black puddings, ooze, 4, 7, 85, 8]
  blood hawk: [a blood hawk, blood hawks, beast, 1/8, 12, 7, 14]
  blue dragon wyrmling: [a blue dragon wyrmling, blue dragon wyrmlings, dragon, 3, 17, 52, 14]
  boar: [a boar, boars, beast, 1/4, 11, 11, 9]
  bone devil: [a bone devil, bone devils, fiend, 9, 19, 142, 12]
  brass dragon wyrmling: [a brass dragon wyrmling, brass dragon wyrmlings, dragon, 1, 16, 16, 14]
  bronze dragon wyrmling: [a bronze dragon wyrmling, bronze dragon wyrmlings, dragon, 2, 17, 32, 14]
  brown bear: [a brown bear, brown bears, beast, 1, 11, 34, 13]
  bugbear: [a bugbear, bugbears, humanoid, 1, 16, 27, 10]
  bulette: [a bulette, bulettes, monstrosity, 5, 17, 94, 16]
  centaur: [a centaur, centaurs, monstrosity, 2, 12, 45, 13]
  chain devil: [a chain devil, chain devils, fiend, 8, 16, 85, 11]
  chimera: [a chimera, chimeras, monstrosity, 6, 14, 114, 18]
  chuul: [a chuul, chuuls, aberration, 4, 16, 93, 14]
  clay golem: [a clay golem, clay golems, construct, 9, 14, 133, 9]
  cloaker: [a cloaker, cloakers, aberration, 8, 14, 78, 11]
  cloud giant: [a cloud giant, cloud giants, giant, 9, 14, 200, 17]
  cockatrice: [a cockatrice, cockatrices, monstrosity, 1/2, 11, 27, 11]
  commoner: [a commoner, commoners, humanoid, 0, 10, 4, 10]
  constrictor snake: [a constrictor snake, constrictor snakes, beast, 1/4, 12, 13, 10]
  copper dragon wyrmling: [a copper dragon wyrmling, copper dragon wyrmlings, dragon, 1, 16, 22, 14]
  couatl: [a couatl, couatls, celestial, 4, 19, 97, 15]
  crab: [a crab, crabs, beast, 0, 11, 2, 9]
  crocodile: [a crocodile, crocodiles, beast, 1/2, 12, 19, 10]
  cult fanatic: [a cult fanatic, cult fanatics, humanoid, 2, 13, 33, 11]
  cultist: [a cultist, cultists, humanoid, 1/8, 12, 9, 10]
  darkmantle: [a darkmantle, darkmantles, monstrosity, 1/2, 11, 22, 10]
  death dog: [a death dog, death dogs, monstrosity, 1, 12, 39, 15]
  deva: [a deva, devas, celestial, 10, 17, 136, 19]
  dire wolf: [a dire wolf, dire wolves, beast, 1, 14, 37, 13]
  djinni: [a djinni, djinn, elemental, 11, 17, 161, 13]
  doppelganger: [a doppelganger, doppelgangers, monstrosity, 3, 14, 52, 11]
  dragon turtle: [a dragon turtle, dragon turtles, dragon, 17, 20, 341, 11]
  dretch: [a dretch, dretches, fiend, 1/4, 11, 18, 9]
  drider: [a drider, driders, monstrosity, 6, 19, 123, 15]
  drow: [a drow, drow, humanoid, 1/4, 15, 13, 12]
  druid: [a druid, druids, humanoid, 2, 11, 27, 14]
  dryad: [a dryad, dryads, fey, 1, 11, 22, 14]
  duergar: [a duergar, duergar, humanoid, 1, 16, 26, 10]
  dust mephit: [a dust mephit, dust mephits, elemental, 1/2, 12, 17, 12]
  eagle: [an eagle, eagles, beast, 0, 12, 3, 14]
  earth elemental: [an earth elemental, earth elementals, elemental, 5, 17, 126, 10]
  efreeti: [an efreeti, efreet, elemental, 11, 17, 200, 12]
  elephant: [an elephant, elephants, beast, 4, 12, 76, 10]
  elk: [an elk, elk, beast, 1/4, 10, 13, 10]
  erinyes: [an erinyes, erinyes, fiend, 12, 18, 153, 12]
  ettercap: [an ettercap, ettercaps, monstrosity, 2, 13, 44, 13]
  ettin: [an ettin, ettins, giant, 4, 12, 85, 14]
  fire elemental: [a fire elemental, fire elementals, elemental, 5, 13, 102, 10]
  fire giant: [a fire giant, fire giants, giant, 9, 18, 162, 16]
  flesh golem: [a flesh golem, flesh golems, construct, 5, 9, 93, 10]
  flying snake: [a flying snake, flying snakes, beast, 1/8, 14, 5, 11]
  flying sword: [a flying sword, flying swords, construct, 1/4, 17, 17, 7]
  frost giant: [a frost giant, frost giants, giant, 8, 15, 138, 13]
  gargoyle: [a gargoyle, gargoyles, elemental, 2, 15, 52, 10]
  gelatinous cube: [a gelatinous cube, gelatinous cubes, ooze, 2, 6, 84, 8]
  ghast: [a ghast, ghasts, undead, 2, 13, 36, 10]
  ghost: [a ghost, ghosts, undead, 4, 11, 45, 11]
  ghoul: [a ghoul, ghouls, undead, 1, 12, 22, 10]
  giant ape: [a giant ape, giant apes, beast, 7, 12, 157, 14]
  giant badger: [a giant badger, giant badgers, beast, 1/4, 10, 13, 11]
  giant bat: [a giant bat, giant bats, beast, 1/4, 13, 22, 11]
  giant boar: [a giant boar, giant boars, beast, 2, 12, 42, 8]
  giant centipede: [a giant centipede, giant centipedes, beast, 1/4, 13, 4, 8]
  giant constrictor snake: [a giant constrictor snake, giant constrictor snakes, beast, 2, 12, 60, 12]
  giant crab: [a giant crab, giant crabs, beast, 1/8, 15, 13, 9]
  giant crocodile: [a giant crocodile, giant crocodiles, beast, 5, 14, 85, 10]
  giant eagle: [a giant eagle, giant eagles, beast, 1, 13, 26, 14]
  giant elk: [a giant elk, giant elk, beast, 2, 14, 42, 14]
  giant fire beetle: [a giant fire beetle, giant fire beetles, beast, 0, 13, 4, 8]
  giant frog: [a giant frog, giant frogs, beast, 1/4, 11, 18, 12]
  giant goat: [a giant goat, giant goats, beast, 1/2, 11, 19, 11]
  giant hyena: [a giant hyena, giant hyenas, beast, 1, 12, 45, 13]
  giant lizard: [a giant lizard, giant lizards, beast, 1/4, 12, 19, 10]
  giant octopus: [a giant octopus, giant octopuses, beast, 1, 11, 52, 14]
  giant owl: [a giant owl, giant owls, beast, 1/4, 12, 19, 15]
  giant poisonous snake: [a giant poisonous snake, giant poisonous snakes, beast, 1/4, 14, 11, 12]
  giant rat: [a giant rat, giant rats, beast, 1/8, 12, 7, 10]
  giant scorpion: [a giant scorpion, giant scorpions, beast, 3, 15, 52, 9]
  giant sea horse: [a giant sea horse, giant sea horses, beast, 1/2, 13, 16, 11]
  giant shark: [a giant shark, giant sharks, beast, 5, 13, 126, 13]
  giant spider: [a giant spider, giant spiders, beast, 1, 14, 26, 10]
  giant toad: [a giant toad, giant toads, beast, 1, 11, 39, 10]
  giant vulture: [a giant vulture, giant vultures, beast, 1, 10, 22, 13]
  giant wasp: [a giant wasp, giant wasps, beast, 1/2, 12, 13, 10]
  giant weasel: [a giant weasel, giant weasels, beast, 1/8, 13, 9, 13]
  giant wolf spider: [a giant wolf spider, giant wolf spiders, beast, 1/4, 13, 11, 13]
  gibbering mouther: [a gibbering mouther, gibbering mouthers, aberration, 2, 9, 67, 10]
  glabrezu: [a glabrezu, glabrezus, fiend, 9, 17, 157, 13]
  gladiator: [a gladiator, gladiators, humanoid, 5, 16, 112, 11]
  gnoll: [a gnoll, gnolls, humanoid, 1/2, 15, 22, 10]
  goat: [a goat, goats, beast, 0, 10, 4, 10]
  goblin: [a goblin, goblins, humanoid, 1/4, 15, 7, 9]
  gorgon: [a gorgon, gorgons, monstrosity, 5, 19, 114, 14]
  gray ooze: [a gray ooze, gray oozes, ooze, 1/2, 8, 22, 8]
  green dragon wyrmling: [a green dragon wyrmling, green dragon wyrmlings, dragon, 2, 17, 38, 14]
  green hag: [a green hag, green hags, fey, 3, 17, 82, 14]
  grick: [a grick, gricks, monstrosity, 2, 14, 27, 12]
  griffon: [a griffon, griffons, monstrosity, 2, 12, 59, 15]
  grimlock: [a grimlock, grimlocks, humanoid, 1/4, 11, 11, 13]
  guard: [a guard, guards, humanoid, 1/8, 16, 11, 12]
  guardian naga: [a guardian naga, guardian nagas, monstrosity, 10, 18, 127, 14]
  gynosphinx: [a gynosphinx, gynosphinxes, monstrosity, 11, 17, 136, 18]
  half-red dragon veteran: [a half-red dragon veteran, half-red dragon veterans, humanoid, 5, 18, 65, 12]
  harpy: [a harpy, harpies, monstrosity, 1, 11, 38, 10]
  hell hound: [a hell hound, hell hounds, fiend, 3, 15, 45, 15]
  hezrou: [a hezrou, hezrous, fiend, 8, 16, 136, 11]
  hill giant: [a hill giant, hill giants, giant, 5, 13, 105, 12]
  hippogriff: [a hippogriff, hippogriffs, monstrosity, 1, 11, 19, 15]
  hobgoblin: [a hobgoblin, hobgoblins, humanoid, 1/2, 18, 11, 10]
  homunculus: [a homunculus, homunculi, construct, 0, 13, 5, 10]
  horned devil: [a horned devil, horned devils, fiend, 11, 18, 178, 13]
  hunter shark: [a hunter shark, hunter sharks, beast, 2, 12, 45, 12]
  hydra: [a hydra, hydras, monstrosity, 8, 15, 172, 16]
  hyena: [a hyena, hyenas, beast, 0, 11, 5, 13]
  ice devil: [an ice devil, ice devils, fiend, 14, 18, 180, 12]
  ice mephit: [an ice mephit, ice mephits, elemental, 1/2, 11, 21, 12]
  imp: [an imp, imps, fiend, 1, 13, 10, 11]
  invisible stalker: [an invisible stalker, invisible stalkers, elemental, 6, 14, 104, 18]
  iron golem: [an iron golem, iron golems, construct, 16, 20, 210, 10]
  jackal: [a jackal, jackals, beast, 0, 12, 3, 13]
  killer whale: [a killer whale, killer whales, beast, 3, 12, 90, 13]
  knight: [a knight, knights, humanoid, 3, 18, 52, 10]
  kobold: [a kobold, kobolds, humanoid, 1/8, 12, 5, 8]
  kraken: [a kraken, krakens, monstrosity, 23, 18, 472, 14]
  lamia: [a lamia, lamias, monstrosity, 4, 13, 97, 12]
  lemure: [a lemure, lemures, fiend, 0, 7, 13, 10]
  lich: [a lich, liches, undead, 21, 17, 135, 19]
  lion: [a lion, lions, beast, 1, 12, 26, 13]
  lizardfolk: [a lizardfolk, lizardfolk, humanoid, 1/2, 15, 22, 13]
  mage: [a mage, mages, humanoid, 6, 12, 40, 11]
  magma mephit: [a magma mephit, magma mephits, elemental, 1/2, 11, 22, 10]
  magmin: [a magmin, magmins, elemental, 1/2, 14, 9, 10]
  mammoth: [a mammoth, mammoths, beast, 6, 13, 126, 10]
  manticore: [a manticore, manticores, monstrosity, 3, 14, 68, 11]
  marilith: [a marilith, mariliths, fiend, 16, 18, 189, 13]
  mastiff: [a mastiff, mastiffs, beast, 1/8, 12, 5, 13]
  medusa: [a medusa, medusas, monstrosity, 6, 15, 127, 14]
  merfolk: [a merfolk, merfolk, humanoid, 1/8, 11, 11, 12]
  merrow: [a merrow, merrow, monstrosity, 2, 13, 45, 10]
  mimic: [a mimic, mimics, monstrosity, 2, 12, 58, 11]
  minotaur: [a minotaur, minotaurs, monstrosity, 3, 14, 76, 17]
  minotaur skeleton: [a minotaur skeleton, minotaur skeletons, undead, 2, 12, 67, 9]
  mummy: [a mummy, mummies, undead, 3, 11, 58, 10]
  mummy lord: [a mummy lord, mummy lords, undead, 15, 17, 97, 14]
  nalfeshnee: [a nalfeshnee, nalfeshnees, fiend, 13, 18, 184, 11]
  night hag: [a night hag, night hags, fiend, 5, 17, 112, 16]
  nightmare: [a nightmare, nightmares, fiend, 3, 13, 68, 11]
  noble: [a noble, nobles, humanoid, 1/8, 15, 9, 12]
  ochre jelly: [an ochre jelly, ochre jellies, ooze, 2, 8, 45, 8]
  octopus: [an octopus, octopuses, beast, 0, 12, 3, 12]
  ogre: [an ogre, ogres, giant, 2, 11, 59, 8]
  ogre zombie: [an ogre zombie, ogre zombies, undead, 2, 8, 85, 8]
  oni: [an oni, oni, giant, 7, 16, 110, 14]
  orc: [an orc, orcs, humanoid, 1/2, 13, 15, 10]
  otyugh: [an otyugh, otyughs, aberration, 5, 14, 114, 11]
  owlbear: [an owlbear, owlbears, monstrosity, 3, 13, 59, 13]
  panther: [a panther, panthers, beast, 1/4, 12, 13, 14]
  phase spider: [a phase spider, phase spiders, monstrosity, 3, 13, 32, 10]
  pit fiend: [a pit fiend, pit fiends, fiend, 20, 19, 300, 14]
  planetar: [a planetar, planetars, celestial, 16, 19, 200, 21]
  plesiosaurus: [a plesiosaurus, plesiosauruses, beast, 2, 13, 68, 13]
  poisonous snake: [a poisonous snake, poisonous snakes, beast, 1/8, 13, 2, 10]
  polar bear: [a polar bear, polar bears, beast, 2, 12, 42, 13]
  priest: [a priest, priests, humanoid, 2, 13, 27, 13]
  purple worm: [a purple worm, purple worms, monstrosity, 15, 18, 247, 9]
  quasit: [a quasit, quasits, fiend, 1, 13, 7, 10]
  quipper: [a quipper, quippers, beast, 0, 13, 1, 8]
  rakshasa: [a rakshasa, rakshasas, fiend, 13, 16, 110, 13]
  rat: [a rat, rats, beast, 0, 10, 1, 10]
  red dragon wyrmling: [a red dragon wyrmling, red dragon wyrmlings, dragon, 4, 17, 75, 14]
  reef shark: [a reef shark, reef sharks, beast, 1/2, 12, 22, 12]
  remorhaz: [a remorhaz, remorhazes, monstrosity, 11, 17, 195, 10]
  rhinoceros: [a rhinoceros, rhinoceroses, beast, 2, 11, 45, 11]
  roc: [a roc, rocs, monstrosity, 11, 15, 248, 14]
  roper: [a roper, ropers, monstrosity, 5, 20, 93, 16]
  rug of smothering: [a rug of smothering, rugs of smothering, construct, 2, 12, 33, 6]
  rust monster: [a rust monster, rust monsters, monstrosity, 1/2, 14, 27, 11]
  saber-toothed tiger: [a saber-toothed tiger, saber-toothed tigers, beast, 2, 12, 52, 13]
  sahuagin: [a sahuagin, sahuagin, humanoid, 1/2, 12, 22, 15]
  salamander: [a salamander, salamanders, elemental, 5, 15, 90, 10]
  satyr: [a satyr, satyrs, fey, 1/2, 14, 31, 12]
  scorpion: [a scorpion, scorpions, beast, 0, 11, 1, 9]
  scout: [a scout, scouts, humanoid, 1/2, 13, 16, 15]
  sea hag: [a sea hag, sea hags, fey, 2, 14, 52, 11]
  shadow: [a shadow, shadows, undead, 1/2, 12, 16, 10]
  shambling mound: [a shambling mound, shambling mounds, plant, 5, 15, 136, 10]
  shield guardian: [a shield guardian, shield guardians, construct, 7, 17, 142, 10]
  skeleton: [a skeleton, skeletons, undead, 1/4, 13, 13, 9]
  specter: [a specter, specters, undead, 1, 12, 22, 10]
  spider: [a spider, spiders, beast, 0, 12, 1, 10]
  spirit naga: [a spirit naga, spirit nagas, monstrosity, 8, 15, 75, 12]
  sprite: [a sprite, sprites, fey, 1/4, 15, 2, 13]
  spy: [a spy, spies, humanoid, 1, 12, 27, 16]
  steam mephit: [a steam mephit, steam mephits, elemental, 1/4, 10, 21, 10]
  stirge: [a stirge, stirges, beast, 1/8, 14, 2, 9]
  stone giant: [a stone giant, stone giants, giant, 7, 17, 126, 14]
  stone golem: [a stone golem, stone golems, construct, 10, 17, 178, 10]
  storm giant: [a storm giant, storm giants, giant, 13, 16, 230, 19]
  succubus: [a succubus, succubi, fiend, 4, 15, 66, 15]
  swarm of bats: [a swarm of bats, swarms of bats, beast, 1/4, 12, 22, 11]
  swarm of beetles: [a swarm of beetles, swarms of beetles, beast, 1/2, 12, 22, 8]
  swarm of centipedes: [a swarm of centipedes, swarms of centipedes, beast, 1/2, 12, 22, 8]
  swarm of insects: [a swarm of insects, swarms of insects, beast, 1/2, 12, 22, 8]
  swarm of poisonous snakes: [a swarm of poisonous snakes, swarms of poisonous snakes, beast, 2, 14, 36, 10]
  swarm of quippers: [a swarm of quippers, swarms of quippers, beast, 1, 13, 28, 8]
  swarm of rats: [a swarm of rats, swarms of rats, beast, 1/4, 10, 24, 10]
  swarm of ravens: [a swarm of ravens, swarms of ravens, beast, 1/4, 12, 24, 15]
  swarm of spiders: [a swarm of spiders, swarms of spiders, beast, 1/2, 12, 22, 8]
  swarm of wasps: [a swarm of wasps, swarms of wasps, beast, 1/2, 12, 22, 8]
  tarrasque: [a tarrasque, tarrasques, monstrosity, 30, 25, 676, 10]
  thug: [a thug, thugs, humanoid, 1/2, 11, 32, 10]
  tiger: [a tiger, tigers, beast, 1, 12, 37, 13]
  treant: [a treant, treants, plant, 9, 16, 138, 13]
  tribal warrior: [a tribal warrior, tribal warriors, humanoid, 1/8, 12, 11, 10]
  triceratops: [a triceratops, triceratopses, beast, 5, 13, 95, 10]
  troll: [a troll, trolls, giant, 5, 15, 84, 12]
  tyrannosaurus rex: [a tyrannosaurus rex, tyrannosaurus rexes, beast, 8, 13, 136, 14]
  vampire: [a vampire, vampires, undead, 13, 16, 144, 17]
  vampire spawn: [a vampire spawn, vampire spawn, undead, 5, 15, 82, 13]
  veteran: [a veteran, veterans, humanoid, 3, 17, 58, 12]
  violet fungus: [a violet fungus, violet fungi, plant, 1/4, 5, 18, 6]
  vrock: [a vrock, vrocks, fiend, 6, 15, 104, 11]
  vulture: [a vulture, vultures, beast, 0, 10, 5, 13]
  warhorse skeleton: [a warhorse skeleton, warhorse skeletons, undead, 1/2, 13, 22, 9]
  water elemental: [a water elemental, water elementals, elemental, 5, 14, 114, 10]
  werebear: [a werebear, werebears, humanoid, 5, 10, 135, 17]
  wereboar: [a wereboar, wereboars, humanoid, 4, 10, 78, 12]
  wererat: [a wererat, wererats, humanoid, 2, 12, 33, 12]
  weretiger: [a weretiger, weretigers, humanoid, 4, 12, 120, 15]
  werewolf: [a werewolf, werewolves, humanoid, 3, 11, 58, 14]
  white dragon wyrmling: [a white dragon wyrmling, white dragon wyrmlings, dragon, 2, 16, 32, 14]
  wight: [a wight, wights, undead, 3, 14, 45, 13]
  will-o'-wisp: [a will-o'-wisp, will-o'-wisps, undead, 2, 19, 22, 12]
  winter wolf: [a winter wolf, winter wolves, monstrosity, 3, 13, 75, 15]
  wolf: [a wolf, wolves, beast, 1/4, 13, 11, 13]
  worg: [a worg, worgs, monstrosity, 1/2, 13, 26, 14]
  wraith: [a wraith, wraiths, undead, 5, 13, 67, 12]
  wyvern: [a wyvern, wyverns, dragon, 6, 13, 110, 14]
  xorn: [a xorn, xorns, elemental, 5, 19, 73, 16]
  young black dragon: [a young black dragon, young black dragons, dragon, 7, 18, 127, 16]
  young blue dragon: [a young blue dragon, young blue dragons, dragon, 9, 18, 152, 19]
  young brass dragon: [a young brass dragon, young brass dragons, dragon, 6, 17, 110, 16]
  young bronze dragon: [a young bronze dragon, young bronze dragons, dragon, 8, 18, 142, 17]
  young copper dragon: [a young copper dragon, young copper dragons, dragon, 7, 17, 119, 17]
  young gold dragon: [a young gold dragon, young gold dragons, dragon, 10, 18, 178, 19]
  young green dragon: [a young green dragon, young green dragons, dragon, 8, 18, 136, 17]
  young red dragon: [a young red dragon, young red dragons, dragon, 10, 18, 178, 18]
  young silver dragon: [a young silver dragon, young silver dragons, dragon, 9, 18, 168, 18]
  young white dragon: [a young white dragon, young white dragons, dragon, 6, 17, 133, 16]
  zombie: [a zombie, zombies, undead, 1/4, 8, 22, 8]
variables:
  foe_name:
    label: Monster
    hidden: yes
    default: goblin
    values:
      - aboleth
      - acolyte
      - adult black dragon
      - adult blue dragon
      - adult brass dragon
      - adult bronze dragon
      - adult copper dragon
      - adult gold dragon
      - adult green dragon
      - adult red dragon
      - adult silver dragon
      - adult white dragon
      - air elemental
      - ancient black dragon
      - ancient blue dragon
      - ancient brass dragon
      - ancient bronze dragon
      - ancient copper dragon
      - ancient gold dragon
      - ancient green dragon
      - ancient red dragon
      - ancient silver dragon
      - ancient white dragon
      - androsphinx
      - animated armor
      - ankheg
      - ape
      - archmage
      - assassin
      - awakened shrub
      - awakened tree
      - axe beak
      - azer
      - baboon
      - badger
      - balor
      - bandit
      - bandit captain
      - barbed devil
      - basilisk
      - bat
      - bearded devil
      - behir
      - berserker
      - black bear
      - black dragon wyrmling
      - black pudding
      - blood hawk
      - blue dragon wyrmling
      - boar
      - bone devil
      - brass dragon wyrmling
      - bronze dragon wyrmling
      - brown bear
      - bugbear
      - bulette
      - centaur
      - chain devil
      - chimera
      - chuul
      - clay golem
      - cloaker
      - cloud giant
      - cockatrice
      - commoner
      - constrictor snake
      - copper dragon wyrmling
      - couatl
      - crab
      - crocodile
      - cult fanatic
      - cultist
      - darkmantle
      - death dog
      - deva
      - dire wolf
      - djinni
      - doppelganger
      - dragon turtle
      - dretch
      - drider
      - drow
      - druid
      - dryad
      - duergar
      - dust mephit
      - eagle
      - earth elemental
      - efreeti
      - elephant
      - elk
      - erinyes
      - ettercap
      - ettin
      - fire elemental
      - fire giant
      - flesh golem
      - flying snake
      - flying sword
      - frost giant
      - gargoyle
      - gelatinous cube
      - ghast
      - ghost
      - ghoul
      - giant ape
      - giant badger
      - giant bat
      - giant boar
      - giant centipede
      - giant constrictor snake
      - giant crab
      - giant crocodile
      - giant eagle
      - giant elk
      - giant fire beetle
      - giant frog
      - giant goat
      - giant hyena
      - giant lizard
      - giant octopus
      - giant owl
      - giant poisonous snake
      - giant rat
      - giant scorpion
      - giant sea horse
      - giant shark
      - giant spider
      - giant toad
      - giant vulture
      - giant wasp
      - giant weasel
      - giant wolf spider
      - gibbering mouther
      - glabrezu
      - gladiator
      - gnoll
      - goat
      - goblin
      - gorgon
      - gray ooze
      - green dragon wyrmling
      - green hag
      - grick
      - griffon
      - grimlock
      - guard
      - guardian naga
      - gynosphinx
      - half-red dragon veteran
      - harpy
      - hell hound
      - hezrou
      - hill giant
      - hippogriff
      - hobgoblin
      - homunculus
      - horned devil
      - hunter shark
      - hydra
      - hyena
      - ice devil
      - ice mephit
      - imp
      - invisible stalker
      - iron golem
      - jackal
      - killer whale
      - knight
      - kobold
      - kraken
      - lamia
      - lemure
      - lich
      - lion
      - lizardfolk
      - mage
      - magma mephit
      - magmin
      - mammoth
      - manticore
      - marilith
      - mastiff
      - medusa
      - merfolk
      - merrow
      - mimic
      - minotaur
      - minotaur skeleton
      - mummy
      - mummy lord
      - nalfeshnee
      - night hag
      - nightmare
      - noble
      - ochre jelly
      - octopus
      - ogre
      - ogre zombie
      - oni
      - orc
      - otyugh
      - owlbear
      - panther
      - phase spider
      - pit fiend
      - planetar
      - plesiosaurus
      - poisonous snake
      - polar bear
      - priest
      - purple worm
      - quasit
      - quipper
      - rakshasa
      - rat
      - red dragon wyrmling
      - reef shark
      - remorhaz
      - rhinoceros
      - roc
      - roper
      - rug of smothering
      - rust monster
      - saber-toothed tiger
      - sahuagin
      - salamander
      - satyr
      - scorpion
      - scout
      - sea hag
      - shadow
      - shambling mound
      - shield guardian
      - skeleton
      - specter
      - spider
      - spirit naga
      - sprite
      - spy
      - steam mephit
      - stirge
      - stone giant
      - stone golem
      - storm giant
      - succubus
      - swarm of bats
      - swarm of beetles
      - swarm of centipedes
      - swarm of insects
      - swarm of poisonous snakes
      - swarm of quippers
      - swarm of rats
      - swarm of ravens
      - swarm of spiders
      - swarm of wasps
      - tarrasque
      - thug
      - tiger
      - treant
      - tribal warrior
      - triceratops
      - troll
      - tyrannosaurus rex
      - vampire
      - vampire spawn
      - veteran
      - violet fungus
      - vrock
      - vulture
      - warhorse skeleton
      - water elemental
      - werebear
      - wereboar
      - wererat
      - weretiger
      - werewolf
      - white dragon wyrmling
      - wight
      - will-o'-wisp
      - winter wolf
      - wolf
      - worg
      - wraith
      - wyvern
      - xorn
      - young black dragon
      - young blue dragon
      - young brass dragon
      - young bronze dragon
      - young copper dragon
      - young gold dragon
      - young green dragon
      - young red dragon
      - young silver dragon
      - young white dragon
      - zombie
