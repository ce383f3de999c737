title: Wilderness Features
about: Something that the map does not show, near enough to be worth leaving the trail for.
dice: d100
rows:
  1-5:
    text: "**Campsite.** {one of: Four tents have been slashed open, and drag marks lead away. | Prospectors offer you their fire if you will take the midnight watch. | The sharpened stakes around it all point inward. | A tidy lean-to holds fuel, {d4} day(s) of rations and a note asking you to leave the same.}"
    tags: [camp]
  6-11:
    text: "**Small castle.** {one of: Its banner flies upside down. | Three bodies hang from the battlements, in the garrison's own colours. | A siege is under way, conducted by nine people. | Someone is flashing a mirror at you from the top window.} {link castle/approach, castle_seen = small | Approach it}"
    tags: [castle, small]
  12-16:
    text: "**Large castle.** {one of: Petitioners queue at the gate, and some have built huts. | Masons are mending a breach, and the gate stands open for their carts. | Two rival flags fly from opposite towers. | Its bell starts tolling as you come into view.} {link castle/approach, castle_seen = large | Approach it}"
    tags: [castle, large]
  17-22:
    text: "**Small ruins.** {one of: Only the chimney of a cottage stands, and it is smoking. | A toppled watchtower has a new padlock on its cellar. | Wild bees have filled a roofless chapel, and sealed something man-sized into the comb. | A burnt tollhouse still has its strongbox, pinned under a beam (DC {12 + tier} Athletics): {link treasure/individual | open it}.}"
    tags: [ruins]
  23-27:
    text: "**Large ruins.** {one of: A town's streets show as lines in the ground, and one is kept swept. | A sacked fort is still strewn with its defenders' bones. | An aqueduct strides off toward a city that no map shows. | Diggers have uncovered an abbey's crypt door and are arguing over who goes first.} {link dungeon/room, place = dungeon | Look below ground}"
    tags: [ruins]
  28-33: "**Haunt.** {one of: A dead carter asks you the way to a market that closed a century ago. | Two pale duellists need a second, and will fight every dusk until they get one. | A lantern keeps pace with you, and stops at a patch of sunken earth. | Cold hands tug you back from the left-hand path.} Lay the dead to rest and {link fortune/boon | gain a boon}."
  34-38:
    text: "**Cave.** {one of: Its mouth is black with old smoke, and hung with charms. | Bats pour out at the wrong time of day. | A dog lies at the mouth, thin from waiting. | It was walled up once, and the stones now lie scattered outside.} {link cavern/start | Go in}"
    tags: [cave]
  39-44: "**Extreme weather.** {one of: {if environment = desert: A wall of flying sand | Hail the size of eggs} sweeps toward you. | Lightning walks across the land, striking whatever is tallest. | A whirlwind comes on, flinging stones. | The air turns so {if environment = desert: hot | cold} that birds drop.} Find shelter with a DC {11 + tier} Survival check, or take {dice (tier)d8} damage of a fitting type."
  45-50: "**Natural feature.** {one of: A stone needle can be climbed (DC {11 + tier} Athletics) for a view of every neighbouring hex. | A hot spring steams, and a short rest in it restores an extra {dice (tier)d6} hit points. | A boulder as big as a barn rocks at a touch, showing a hollow beneath. | A stone overhang keeps off wind and sun, and hides a fire from view.}"
  51-55: "**Bandits.** {one of: They want {d6 x tier x 5} gp, and give a receipt that the next gang will honour. | They are dividing a haul, loudly, and have posted no lookout. | Unpaid soldiers, they would take an employer over a purse. | They have killed a pedlar, and are making his boy dig the grave.}"
  56-61:
    text: "**Unmarked settlement.** {roll wilderness/settlement}"
    tags: [settlement]
  62-66: "**Unusual flora and fauna.** {one of: The flowers here ignore the sun and turn to face magic. | Wild goats file past with lit candles fixed to their horns. | A bush bears {d4} blue pear(s), each a day's food, and fresh claw marks. | Beetles as big as dogs are all heading one way, and one wears a saddle.}"
  67-72: "**Structure.** {one of: A lime kiln has been fired, and there are buckles in the ash. | A covered cistern holds clean water, with a cup on a chain. | A windmill turns against the wind. | A hermit's hut sits on a 40 ft. pole, and a basket is coming down.}"
  73-77: "**Caravan.** {one of: Salt traders will pay {tier x 10} gp for a day's escort. | A menagerie has halted, with one cage open. | Wagons of wounded are coming back from a battle that you had not heard of. | Tinkers sell any common gear at double price, and throw in {link people/rumour | a rumour}.}"
  78-83: "**Weird terrain.** {one of: Boulders float at head height, tethered like cattle. | The ground is glass for a mile, with rooftops visible far below. | Rain rises from a ring of bare earth into a clear sky. | A spring pours upwards into the air, and anyone who drinks must {link fortune/wild-magic | risk wild magic}.}"
  84-88: "**Farmland.** {one of: The harvest is rotting for lack of hands, and a day's work earns a week's rations. | Scarecrows ring one small plot, all facing inward. | A ditch digger has struck a bronze hatch and wants it gone before his landlord hears. | Black rust has taken the crop, and the farmer is about to burn it with the wind wrong.}"
  89-94:
    text: "**Monument.** {one of: A pillar lists the dead of a battle, and someone is chiselling off one family. | A stone queen points to the horizon, and her arm has been reset to point elsewhere. | A waystone gives the direction and distance of the nearest settlement. | Each of seven standing stones has a cup cut in its top, and six are full.}"
    tags: [monument]
  95-100: "**Travellers.** {one of: Pilgrims are walking backward, so as not to turn from their shrine. | A family is fleeing a raid, with a wounded child on a door. | A surveyor pays 1 gp for an hour of holding her chain. | A leper with a clapper warns you off, then warns you of the road ahead.} {link people/rumour | Ask for news}"
