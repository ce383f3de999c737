title: Dungeon Rooms
about: Roll on entering a room. The exits do not count the way you came in.
dice: d66
marks: reroll
columns: [Room, Size, Contents, Exits]
rows:
  11:
    text: ["**Guardroom.** A dartboard bears a portrait of whoever is in charge.", "20 × 20 ft.", "{link dungeon/contents, -3 | Roll them at −3}", "{link dungeon/door | A door} ahead and {link dungeon/passage | a passage} left"]
    tags: [wide 20, forward 20, ahead, left, table, rack]
  12:
    text: ["**Barracks.** Triple bunks give half cover. One has been made up for someone 9 ft. long.", "20 × 40 ft.", "{link dungeon/contents, -3 | Roll them at −3}", "{link dungeon/door | A door} at the far end"]
    tags: [wide 20, forward 40, ahead, beds]
  13:
    text: ["**Kitchen.** A cauldron simmers on a chain, ready to tip. The stock has a buckle in it.", "20 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} right and {link dungeon/stairs | a way down} behind the flour bins"]
    tags: [wide 20, forward 30, right, inside, hearth, barrels]
  14:
    text: ["**Feast hall.** One long table, with manacles at the place of honour.", "30 × 60 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} in each side wall and {link dungeon/passage | a passage} ahead"]
    tags: [wide 30, forward 60, both sides, ahead, table]
  15:
    text: ["**Armoury.** The racks hold {d6} sound spear(s), and the outline of something much larger.", "15 × 25 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} left"]
    tags: [wide 15, forward 25, left, rack]
  16:
    text: ["**Chapel.** A new god has been bolted over the old one, whose hands still show.", "25 × 40 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} behind the altar"]
    tags: [wide 25, forward 40, ahead, altar, benches]
  21:
    text: ["**Crypt.** A couple's effigies hold hands. Her lid has been shifted, and the wrist has snapped.", "30 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} ahead and {link dungeon/stairs | a way down} in one coffin"]
    tags: [wide 30, forward 30, ahead, inside, coffins]
  22:
    text: ["**Cistern.** A 2 ft. walkway crosses deep water. The depth is painted on a pillar, and it is falling as you watch.", "50 × 50 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} at the walkway's end"]
    tags: [wide 50, forward 50, ahead, pillars, pool]
  23:
    text: ["**Library.** The shelves would go over like dominoes. A reader's candle has burnt down into an open page.", "30 × 40 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} right and {link dungeon/passage | a passage} behind the atlases"]
    tags: [wide 30, forward 40, right, ahead, shelves, desk]
  24:
    text: ["**Prison.** Five cages hang at different heights. The lowest is locked from inside.", "20 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} ahead"]
    tags: [wide 20, forward 30, ahead, cages]
  25:
    text: ["**Smithy.** The coals are banked, and a half-made key waits in the vice.", "25 × 25 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} left and {link dungeon/door | a door} right"]
    tags: [wide 25, forward 25, left, right, hearth, anvil]
  26:
    text: ["**Strongroom.** Numbered iron boxes line the walls. Someone has tried them in order, as far as 31.", "15 × 15 ft.", "{link dungeon/contents, +6 | Roll them at +6}", "None"]
    tags: [wide 15, forward 15, chest, crates]
  31:
    text: ["**Kennels.** One lever opens all six pens. The names on the bowls are people's names.", "15 × 40 ft.", "{link dungeon/contents, -3 | Roll them at −3}", "{link dungeon/passage | A low passage} ahead"]
    tags: [wide 15, forward 40, ahead, cages]
  32:
    text: ["**Laboratory.** Glassware covers every bench, and one drip is about to fill its beaker.", "20 × 30 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A scorched door} left"]
    tags: [wide 20, forward 30, left, desk, table]
  33:
    text: ["**Audience hall.** The throne tops seven steps. A hinge runs across the spot where petitioners stand.", "40 × 60 ft.", "{link dungeon/contents, -3 | Roll them at −3}", "{link dungeon/door | A door} either side of the throne and {link dungeon/stairs | a way down} under the hinge"]
    tags: [wide 40, forward 60, two ahead, inside, throne, pillars]
  34:
    text: ["**Mushroom beds.** Tidy rows grow from long mounds, each labelled with a date.", "30 × 50 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} in each of two corners"]
    tags: [wide 30, forward 50, both sides, mushrooms]
  35:
    text: ["**Bathhouse.** Steam limits sight to 10 ft. The water is slowly turning pink.", "30 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} ahead and {link dungeon/passage | a drain} wide enough to walk"]
    tags: [wide 30, forward 30, ahead, right, pool]
  36:
    text: ["**Ossuary.** Bones are sorted by kind, up to the roof. One bin is marked *unsure*.", "Round, 30 ft. across", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} under an arch of skulls"]
    tags: [wide 30, forward 30, round, ahead, bones]
  41:
    text: ["**Wine cellar.** Of twelve great casks, one has a keyhole.", "20 × 50 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} ahead and {link dungeon/passage | a passage} through the cask"]
    tags: [wide 20, forward 50, ahead, left, barrels]
  42:
    text: ["**Bedchamber.** The four-poster is thick with dust. Someone has been sleeping underneath it.", "20 × 20 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} at the back of the wardrobe"]
    tags: [wide 20, forward 20, left, beds, chest]
  43:
    text: ["**Fighting pit.** Benches ring a 10 ft. drop to sand. Tonight's odds are chalked up, and list *intruder*.", "Round, 50 ft. across", "{link dungeon/contents, -6 | Roll them at −6}", "{link dungeon/passage | A passage} above and {link dungeon/door | a door} in the pit"]
    tags: [wide 50, forward 50, round, ahead, right, pit, benches]
  44:
    text: ["**Pump room.** Iron beams nod overhead, loud enough to cover any noise that you make.", "25 × 35 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} along the pipes and {link dungeon/stairs | another level}"]
    tags: [wide 25, forward 35, ahead, left, well, pillars]
  45:
    text: ["**Schoolroom.** The desks are tiny. The chart on the wall shows where to stab a knight.", "20 × 25 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} right"]
    tags: [wide 20, forward 25, right, desk, benches]
  46:
    text: ["**Natural cave.** The builders paved carefully round one stalagmite, and put up a rail.", "About 40 × 70 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} left, and {link dungeon/passage | another} on a 10 ft. ledge"]
    tags: [wide 40, forward 70, rough, left, ahead, stalagmites]
  51:
    text: ["**Map room.** The floor is a model of the country above, with pins in three villages.", "30 × 30 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} ahead and {link dungeon/door | another} left"]
    tags: [wide 30, forward 30, ahead, left, rug]
  52:
    text: ["**Privy.** Six seats, over a long drop. The graffiti are a frank guide to who hates whom.", "10 × 20 ft.", "{link dungeon/contents | Roll them}", "None that you would care for"]
    tags: [wide 10, forward 20, benches]
  53:
    text: ["**Embalming room.** Three slabs drain to one gutter. The jars are labelled, and still empty.", "20 × 25 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A wide door} ahead"]
    tags: [wide 20, forward 25, ahead, coffins, shelves]
  54:
    text: ["**Bridge hall.** A span without rails crosses a 40 ft. drop. Nets are slung below, for collecting.", "30 × 80 ft.", "{link dungeon/contents, -3 | Roll them at −3}", "{link dungeon/door | A door} across the bridge and {link dungeon/passage | a passage} at the bottom"]
    tags: [wide 30, forward 80, ahead, left, crack]
  55:
    text: ["**Sculptor's studio.** Twenty attempts at one face, each nearer to screaming.", "25 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} behind a dust sheet"]
    tags: [wide 25, forward 30, ahead, statue, rubble]
  56:
    text: ["**Ice house.** Carcasses hang in rows and give half cover. One hook is still swinging.", "15 × 30 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} left"]
    tags: [wide 15, forward 30, left, rack]
  61:
    text: ["**Orrery.** Brass planets sweep round at chest height. They will line up within the hour.", "Round, 40 ft. across", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} ahead and {link dungeon/stairs | a way down} beneath the sun"]
    tags: [wide 40, forward 40, round, ahead, inside, sigil]
  62:
    text: ["**Storeroom.** The crates were stacked into a barricade, and it did not hold.", "20 × 20 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/door | A door} right and {link dungeon/passage | a passage} ahead"]
    tags: [wide 20, forward 20, right, ahead, crates]
  63:
    text: ["**Theatre.** The scenery shows a sunny meadow, painted by someone who had only heard of one.", "40 × 50 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A passage} in each wing"]
    tags: [wide 40, forward 50, both sides, benches]
  64:
    text: ["**Summoning chamber.** A silver ring is set in the floor. Someone has prised out a foot of it to sell.", "Eight-sided, 30 ft. across", "{link dungeon/contents, -6 | Roll them at −6}", "{link dungeon/door | A door} ahead, or what is left of one"]
    tags: [wide 30, forward 30, octagon, ahead, sigil]
  65:
    text: ["**Unfinished hall.** Scaffolding climbs 20 ft. The picks were all dropped at the same moment.", "35 × 45 ft.", "{link dungeon/contents | Roll them}", "{link dungeon/passage | A raw passage} ahead and {link dungeon/stairs | a way to another level}"]
    tags: [wide 35, forward 45, ahead, right, rubble, pillars]
  66:
    text: ["**Sunken garden.** One shaft of daylight falls on a pear tree. Its lowest branches have been stripped by someone on a chain.", "40 × 40 ft.", "{link dungeon/contents, +3 | Roll them at +3}", "{link dungeon/door | A door} in each wall, and a 60 ft. climb to the surface"]
    tags: [wide 40, forward 40, each wall, trees, reeds]
