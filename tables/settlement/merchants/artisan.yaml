title: Artisan District Merchants
about: A workshop where things are made by hand and to order.
dice: d66
rows:
  - a cobbler who reads your last journey from your soles
  - a potter whose new clay keeps turning up finger bones
  - a glassblower with a rush order for forty eyes
  - a tailor known for pockets that the watch never finds
  - a cooper building a barrel with a seat and air holes
  - a bowyer who will sell only to someone who outshoots her
  - a weaver whose tapestry of next year's battle is half done
  - a candlemaker selling timed tapers, true to the minute
  - a leatherworker eager to try wyvern hide, if you bring some
  - a woodcarver who gives every figurehead his missing wife's face
  - a dyer, blue to the shoulders, guarding the recipe for royal purple
  - a lute maker buying timber from gallows only
  - a toymaker whose tin soldiers change formation overnight
  - a jeweller who has copied the same tiara for three different clients
  - a stonemason cutting a headstone for someone you met this morning
  - a saddler with a griffon saddle that was never collected
  - a clockmaker who can hide a blade in anything that ticks
  - a basket weaver who needs a passenger for the first balloon trial
  - a hatter who knows which councillor is hiding horns
  - a cabinetmaker offering 10 gp if you find the seventh drawer
  - a portrait painter who can work from a witness's description
  - a fletcher who found one of her own arrows at a murder
  - a mask maker sold out of foxes, all to one buyer
  - a wheelwright who found gold dust in a farm cart's axle
  - a lens grinder who has seen something moving on the moon
  - a lacemaker working coded messages into cuffs
  - a taxidermist unsure which way up the latest commission goes
  - a sailmaker who stitches tents that have outlasted avalanches
  - a perfumer able to name the wearer of any dropped glove
  - a bone carver whose dice are honest unless you ask
  - a mosaic layer piecing together a floor map dug up in fragments
  - a glover with a pattern for a six-fingered regular
  - a wigmaker bidding loudly for your hair
  - a maker of wooden legs, with or without a compartment
  - a furrier whose best wolf pelt vanishes each full moon
  - a puppet maker whose likeness of the duke gives the real one cramps
