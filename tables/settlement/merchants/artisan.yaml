title: Artisan District Merchants
about: A workshop where things are made by hand and to order.
dice: d66
rows:
  - text: a cobbler who reads your last journey from your soles
    tags: [sells finery]
  - text: a potter whose new clay keeps turning up finger bones
    tags: [sells general]
  - text: a glassblower with a rush order for forty eyes
    tags: [sells general]
  - text: a tailor known for pockets that the watch never finds
    tags: [sells finery]
  - text: a cooper building a barrel with a seat and air holes
    tags: [sells general]
  - text: a bowyer who will sell only to someone who outshoots her
    tags: [sells weapons]
  - text: a weaver whose tapestry of next year's battle is half done
    tags: [sells finery]
  - text: a candlemaker selling timed tapers, true to the minute
    tags: [sells general]
  - text: a leatherworker eager to try wyvern hide, if you bring some
    tags: [sells armour]
  - text: a woodcarver who gives every figurehead his missing wife's face
    tags: [sells tools]
  - text: a dyer, blue to the shoulders, guarding the recipe for royal purple
    tags: [sells finery]
  - text: a lute maker buying timber from gallows only
    tags: [sells amusements]
  - text: a toymaker whose tin soldiers change formation overnight
    tags: [sells amusements]
  - text: a jeweller who has copied the same tiara for three different clients
    tags: [sells finery]
  - text: a stonemason cutting a headstone for someone you met this morning
    tags: [sells tools]
  - text: a saddler with a griffon saddle that was never collected
    tags: [sells animals]
  - text: a clockmaker who can hide a blade in anything that ticks
    tags: [sells tools]
  - text: a basket weaver who needs a passenger for the first balloon trial
    tags: [sells general]
  - text: a hatter who knows which councillor is hiding horns
    tags: [sells finery]
  - text: a cabinetmaker offering 10 gp if you find the seventh drawer
    tags: [sells tools]
  - text: a portrait painter who can work from a witness's description
    tags: [sells finery]
  - text: a fletcher who found one of her own arrows at a murder
    tags: [sells weapons]
  - text: a mask maker sold out of foxes, all to one buyer
    tags: [sells amusements]
  - text: a wheelwright who found gold dust in a farm cart's axle
    tags: [sells tools]
  - text: a lens grinder who has seen something moving on the moon
    tags: [sells tools]
  - text: a lacemaker working coded messages into cuffs
    tags: [sells finery]
  - text: a taxidermist unsure which way up the latest commission goes
    tags: [sells general]
  - text: a sailmaker who stitches tents that have outlasted avalanches
    tags: [sells general]
  - text: a perfumer able to name the wearer of any dropped glove
    tags: [sells finery]
  - text: a bone carver whose dice are honest unless you ask
    tags: [sells amusements]
  - text: a mosaic layer piecing together a floor map dug up in fragments
    tags: [sells tools]
  - text: a glover with a pattern for a six-fingered regular
    tags: [sells finery]
  - text: a wigmaker bidding loudly for your hair
    tags: [sells finery]
  - text: a maker of wooden legs, with or without a compartment
    tags: [sells tools]
  - text: a furrier whose best wolf pelt vanishes each full moon
    tags: [sells finery]
  - text: a puppet maker whose likeness of the duke gives the real one cramps
    tags: [sells amusements]
