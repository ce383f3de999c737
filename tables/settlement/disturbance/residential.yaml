title: Residential District Disturbance
about: Trouble where people live, rich or poor.
dice: d20
marks: scene
rows:
  - "**Eviction.** Bailiffs are carrying a family's beds into the road. The debt is {2d6 + 5} gp. Pay it, or win them a week with a DC {12 + tier} Persuasion check."
  - "**House Fire.** Two brigades are fighting over who gets the fee while the stairs burn. There is a face at the attic window. A DC {13 + tier} Athletics check gets you both out; on a failure you manage it, but take {dice (tier)d8} fire damage."
  - "**Five for Supper.** A mother has called in her four children and five have come. She can't tell which is new, and nor can they. She asks you to stay to supper and watch."
  - "**Subsidence.** A kitchen has dropped 30 ft. into the ground, cook and all. She calls up that she is unhurt, and that there is {link dungeon/room | a room} down here with the lamps lit."
  - "**Rough Music.** Neighbours are beating pans outside a herbalist's door, and someone has brought pitch. A DC {12 + tier} Insight check picks out the man who keeps them at it. He has made two offers for her house."
  - "**Home from the War.** A soldier has come back after nine years, and the street is feasting him. His wife draws you aside. He knows everything that her husband knew, she says, but he has not slept or eaten."
  - "**The Party Wall.** Two households knocking through have found a narrow room between them, with a straw bed and a peephole each way. They offer {10 x tier} gp if you will wait in it tonight."
  - "**Down the Well.** A toddler has fallen in, and is being handed back up by a long grey arm. Half the street wants the well filled with stones. The child's father asks you to go down first and say thank you."
  - "**The Miser's Floor.** He has fled his creditors, and the whole street is pulling his house apart for what he hid. A DC {14 + tier} Investigation check gets you there first: {link treasure/individual | his savings}."
  - "**Sleepwalkers.** Each morning the residents wake with blisters and earth under their nails. Today one didn't wake in his bed at all. They want someone from outside to sit up and follow them."
  - "**Protection.** Collectors are breaking one window in each house that hasn't paid. A seamstress has gathered {10 x tier} gp from the neighbours, and would rather give it to you. {link fights/here, difficulty = medium, place = urban, environment = urban | See what the gang sends}."
  - "**It Was Smaller Then.** A boy's secret pet has put its head through the roof. It is a half-grown wyvern, and the watch is coming with pikes. He offers all his marbles if you get it out of town."
  - "**The Winter Coal.** A tenement's shared store has been stolen, and a child froze last night. The neighbours have a lodger by the collar. Black wheel tracks lead the other way, uphill, and snow is starting to cover them."
  - "**Nobody Has Seen Her.** A lacemaker's shutters have been closed for a week, and a man who calls himself her brother turns callers away. The neighbours have heard crying. They tell you that the coal hole doesn't lock."
  - "**Chalk Crosses.** {d6 + 3} doors were marked in the night, and families are scrubbing theirs or copying it onto an enemy's. A washerwoman saw who did it. She thinks that the marked houses are the ones to be spared."
  - "**The Leaning House.** A wall has begun to bulge, with five families behind it. A carpenter has props, and needs a strong back. Set them with a DC {12 + tier} Athletics check; fail, and there is a minute to get everyone out."
  - "**Dry Pump.** The street's only pump has failed, and tempers are going in the queue. Mend it with a DC {12 + tier} Intelligence check, and the households collect {3d6} sp for you."
  - "**A Death in Service.** A footman has fallen from a window, and his employers are having the step washed. His sister, the scullery maid, pushes his notebook into your hand and is called back inside."
  - "**Wrong House.** The watch has broken down a door and is dragging off a bewildered cooper. From the next house, a man with a travelling bag strolls away, and nods to you. Speak up for the cooper, or follow."
  - "**First Spark.** A girl's tantrum has lifted every loose thing in the street 10 ft. up, including her father. She is too scared to let go. Calm her with a DC {12 + tier} Persuasion or Arcana check, or {link fortune/wild-magic | it all comes out at once}."
