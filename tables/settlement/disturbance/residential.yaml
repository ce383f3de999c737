title: Residential District Disturbance
about: Trouble where people live, rich or poor.
dice: d20
rows:
  - "**Eviction.** Bailiffs have carried out a bed with a grandmother still in it. The debt is {2d6 + 5} gp. The landlord has turned down that sum once already, and has brought a shovel."
  - "**House Fire.** Two brigades are fighting over who gets the fee while the stairs burn. There is a face at the attic window. A DC {13 + tier} Athletics check gets you both out; on a failure you manage it, but take {dice (tier)d8} fire damage."
  - "**Five for Supper.** A mother has called in her four children and five have come. She can't tell which is new, and nor can they. She asks you to stay to supper and watch."
  - "**Subsidence.** A kitchen has dropped 30 ft. into the ground, cook and all. She calls up that she is unhurt, and that there is {link dungeon/room | a room} down here with the lamps lit."
  - "**Rough Music.** Neighbours are beating pans outside a herbalist's door, and someone has brought pitch. A DC {12 + tier} Insight check picks out the man who keeps them at it. He has made two offers for her house."
  - "**Home from the War.** A soldier has returned after nine years to find his wife remarried. All three are in the street, being decent about it. She draws you aside to say that this is not her first husband."
  - "**The Party Wall.** Two households knocking through have found a narrow room between them, with a straw bed and a peephole each way. They offer {10 x tier} gp if you will wait in it tonight."
  - "**Down the Well.** A toddler has fallen in, and is being handed back up by a long grey arm. Half the street wants the well filled with stones. The child's father asks you to go down first and say thank you."
  - "**The Miser's Will.** He left everything to whoever finds it, and the whole street is pulling his house apart. A DC {14 + tier} Investigation check gets you there first: {link treasure/individual | his savings}. His unpaid maid is watching."
  - "**Sleepwalkers.** Each morning the residents wake with blisters and earth under their nails. Today one didn't wake in his bed at all. They want someone from outside to sit up and follow them."
  - "**Protection.** Collectors are breaking one window in each house that hasn't paid. A seamstress has gathered {10 x tier} gp from the neighbours, and would rather give it to you. {link fights/here, difficulty = medium, place = urban, environment = urban | See what the gang sends}."
  - "**It Was Smaller Then.** A boy's secret pet has put its head through the roof. It is a half-grown wyvern, and the watch is coming with pikes. He offers all his marbles if you get it out of town."
  - "**The Winter Coal.** A tenement's shared store has been stolen, and an old man froze last night. The neighbours have a lodger by the collar. Black wheel tracks lead the other way, uphill, and snow is starting to cover them."
  - "**Nobody Has Seen Her.** An old woman's shutters have been closed for a week, and her charming nephew won't let the neighbours in. They tell you that she has no nephew, and that the coal hole doesn't lock."
  - "**Chalk Crosses.** {d6 + 3} doors were marked in the night, and families are scrubbing theirs or copying it onto an enemy's. A washerwoman saw who did it. She thinks that the marked houses are the ones to be spared."
  - "**The Leaning House.** It has begun to groan, and five families won't leave, since the landlord will lock them out if they do. Shore it with a DC {12 + tier} Athletics check, or bring him here and make him stand inside."
  - "**Rats Unpaid.** The street refused the catcher her fee, so she is bringing them all back, by the cartload. Get her the {3d6} gp with a DC {12 + tier} Persuasion check and she will tell you what they were running from."
  - "**A Death in Service.** A footman has fallen from a window, and his employers are having the step washed. His sister, the scullery maid, pushes his notebook into your hand and is called back inside."
  - "**Wrong House.** The watch has broken down a door and is dragging off a bewildered cooper. From the next house, a man with a travelling bag strolls away, and nods to you. You can speak up or follow, but hardly both."
  - "**First Spark.** A girl's tantrum has lifted every loose thing in the street 10 ft. up, including her father. She is too scared to let go. Calm her with a DC {12 + tier} Persuasion or Arcana check, or {link fortune/wild-magic | it all comes out at once}."
