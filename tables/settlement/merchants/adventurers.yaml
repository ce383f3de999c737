title: Adventurers' District Merchants
about: A business that lives off people like you.
dice: d20
rows:
  - text: an outfitter who has sold the same backpack four times
    tags: [sells general]
  - text: a map seller paying 5 gp for each mistake you can prove
    tags: [sells books]
  - text: a trophy buyer with a price chalked up for everything but harpies
    tags: [sells general]
  - text: a hiring hall where one veteran torchbearer is never picked
    tags: [sells services]
  - text: a potion stall selling the unlabelled ones at half price
    tags: [sells remedies]
  - text: a locksmith's school with a practice chest that nobody has opened
    tags: [sells tools]
  - text: a relic appraiser who works from behind sandbags
    tags: [sells arcana]
  - text: a body-recovery service, payable in advance
    tags: [sells services]
  - text: a bounty office whose oldest poster is reprinted every spring
    tags: [sells services]
  - text: a rope seller who hangs from each coil before you buy
    tags: [sells general]
  - text: a mule dealer with one beast that keeps coming home alone
    tags: [sells animals]
  - text: a left-luggage office auctioning unclaimed trunks at noon
    tags: [sells general]
  - text: a used-armour shop where every hole comes with its story
    tags: [sells armour]
  - text: a ration packer who slips a stranger's letter into each parcel
    tags: [sells provisions]
  - text: a curse-breaker with a gauntlet stuck on her own hand
    tags: [sells devotions]
  - text: a sparring yard run by an ogre on parole
    tags: [sells weapons]
  - text: a monster-bait shop that needs a new blend tested
    tags: [sells general]
  - text: a ten-foot-pole maker who buys back the stumps for study
    tags: [sells general]
  - text: a guide to the nearest ruin, who stops at the second door
    tags: [sells services]
  - text: a kennel of tracking hounds that all know your scent already
    tags: [sells animals]
