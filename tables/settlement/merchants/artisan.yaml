title: Artisan District Merchants
about: A workshop where things are made by hand and to order.
dice: d66
rows:
  - text: a cobbler who resoles boots overnight for 4 sp
    tags: [sells finery]
  - text: a potter whose new clay keeps turning up finger bones
    tags: [sells general]
  - text: a glassblower with 2 gp for whoever gets a crate across town unbroken
    tags: [sells general]
  - text: a tailor known for pockets that the watch never finds
    tags: [sells finery]
  - text: a cooper building a barrel with a seat and air holes
    tags: [sells general]
  - text: a bowyer who lets you try any bow at the butts behind the shop
    tags: [sells weapons]
  - text: a weaver whose tapestry of next year's battle is half done
    tags: [sells finery]
  - text: a candlemaker selling cheap tallow, bought from the hangman
    tags: [sells general]
  - text: a leatherworker eager to try wyvern hide, at 60 gp a skin
    tags: [sells armour]
  - text: a woodcarver who cuts you a walking staff and will take nothing
    tags: [sells tools]
  - text: a dyer, blue to the shoulders, whose vats are poisoning the street's well
    tags: [sells finery]
  - text: a lute maker buying timber from gallows only
    tags: [sells amusements]
  - text: a toymaker whose tin soldiers change formation overnight
    tags: [sells amusements]
  - text: a jeweller who has copied the same tiara for three different clients
    tags: [sells finery]
  - text: a stonemason cutting a headstone for someone you met this morning
    tags: [sells tools]
  - text: a saddler with a day's stitching to finish and a courier pacing outside
    tags: [sells animals]
  - text: a clockmaker who needs a climber to oil the tower clock, for 3 gp
    tags: [sells tools]
  - text: a basket weaver who pays 1 sp a bundle for reeds from the marsh
    tags: [sells general]
  - text: a hatter who shakes too badly to work, and hides it from the guild
    tags: [sells finery]
  - text: a cabinetmaker offering 10 gp if you find the seventh drawer
    tags: [sells tools]
  - text: a portrait painter who draws a face from your description for 2 gp
    tags: [sells finery]
  - text: a fletcher who found one of her own arrows at a murder
    tags: [sells weapons]
  - text: a mask maker sold out of foxes, all to one buyer
    tags: [sells amusements]
  - text: a wheelwright who found gold dust in a farm cart's axle
    tags: [sells tools]
  - text: a lens grinder who has seen something moving on the moon
    tags: [sells tools]
  - text: a lacemaker working six children behind a bolted door
    tags: [sells finery]
  - text: a taxidermist unsure which way up the latest commission goes
    tags: [sells general]
  - text: a sailmaker who sees the state of your tent and patches it free
    tags: [sells general]
  - text: a perfumer able to name the wearer of any dropped glove, for 5 gp
    tags: [sells finery]
  - text: a bone carver whose supplier comes by night, with a spade
    tags: [sells amusements]
  - text: a mosaic layer piecing together a floor map dug up in fragments
    tags: [sells tools]
  - text: a glover with a pattern for a six-fingered regular
    tags: [sells finery]
  - text: a wigmaker bidding 3 gp for your hair
    tags: [sells finery]
  - text: a maker of wooden legs, with eleven orders from one mill
    tags: [sells tools]
  - text: a furrier whose best wolf pelt vanishes each full moon
    tags: [sells finery]
  - text: a puppet maker whose newest puppet has your face and your scars
    tags: [sells amusements]
