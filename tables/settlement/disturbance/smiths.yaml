title: Smiths' District Disturbance
about: Trouble at the forges and foundries.
dice: d8
marks: scene
rows:
  - "**The Fire Wants Out.** A magmin, kept in a furnace for twenty years to save charcoal, is sitting in the road and eyeing the thatch. It wants back pay. The smith wants it caught. Both turn to you."
  - "**Bad Steel.** A sergeant who lost six men is snapping an armourer's swords over her knee, one by one, before a growing crowd. He says that his ingots were switched. A DC {13 + tier} Investigation check bears him out, and finds a supplier's mark."
  - "**The Pour.** A crane has jammed with two tons of molten bronze above the bell pit, and men in it. Climb out and free the chain with a DC {13 + tier} Acrobatics check, or take {dice (tier)d10} fire damage doing it. The founder pays {20 x tier} gp."
  - "**Thirsty Iron.** A blade was quenched in something that a customer supplied, and now it screams in the trough. Two apprentices have cut themselves on it, smiling. The smith begs you to carry it to running water, and not to look at the edge."
  - "**Struck Off.** A smith has cut the irons from a runaway, and stands in her door with a sledge while the hunters show their warrant. She mutters that there is a back way, if somebody would lead him down it."
  - "**Unbreakable.** A locksmith has shut himself in his new strongbox as an advertisement, and the only key has been stolen from the display. It fits {d4 + 1} boxes already sold. His wife saw which way the thief went."
  - "**Cold Shoes.** A farrier is barricading his yard. He took a tall rider's silver to shoe a horse that left no shadow, and used iron against instructions. The rider returns at dusk. Stand with him, or send the rider off with a DC {14 + tier} Deception check."
  - "**Rush Order.** A caravan needs forty horses shod by dawn, and the smith's striker has broken his wrist. Swing the sledge all night with a DC {12 + tier} Constitution check, and earn {10 x tier} gp."
