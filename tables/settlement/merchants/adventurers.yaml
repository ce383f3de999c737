title: Adventurers' District Merchants
about: A business that lives off people like you.
dice: d20
rows:
  - text: an outfitter who checks your straps and replaces the worn ones free
    tags: [sells general]
  - text: a map seller paying 5 gp for each mistake you can prove
    tags: [sells books]
  - text: a trophy buyer with prices chalked up, from 2 gp a wolf pelt
    tags: [sells general]
  - text: a hiring hall where torchbearers wait at dawn, asking 2 sp a day
    tags: [sells services]
  - text: a potion stall selling the unlabelled ones at half price
    tags: [sells remedies]
  - text: a locksmith's school with a practice chest that nobody has opened
    tags: [sells tools]
  - text: a relic appraiser who values any find for 1 gp
    tags: [sells arcana]
  - text: a body-recovery service, paying 20 gp for help carrying four out of a mine
    tags: [sells services]
  - text: a bounty office whose newest poster offers 50 gp for a boy of twelve
    tags: [sells services]
  - text: a rope seller who hangs from each coil before you buy
    tags: [sells general]
  - text: a mule dealer with one beast that keeps coming home alone
    tags: [sells animals]
  - text: a left-luggage office auctioning unclaimed trunks at noon
    tags: [sells general]
  - text: a used-armour shop where your friend's mail hangs, still bloody
    tags: [sells armour]
  - text: a ration packer who needs forty parcels tied by dusk, for 5 sp
    tags: [sells provisions]
  - text: a curse-breaker with a client chained in the cellar, and until midnight to cure him
    tags: [sells devotions]
  - text: a sparring yard run by an ogre on parole
    tags: [sells weapons]
  - text: a monster-bait shop that needs a new blend tested
    tags: [sells general]
  - text: a ten-foot-pole maker who buys back the stumps for study
    tags: [sells general]
  - text: a guide to the nearest ruin, who asks 1 gp a day and waits outside
    tags: [sells services]
  - text: a kennel of tracking hounds that all know your scent already
    tags: [sells animals]
