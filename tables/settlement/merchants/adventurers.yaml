title: Adventurers' District Merchants
about: A business that lives off people like you.
dice: d20
rows:
  - an outfitter who has sold the same backpack four times
  - a map seller paying 5 gp for each mistake you can prove
  - a trophy buyer with a price chalked up for everything but harpies
  - a hiring hall where one veteran torchbearer is never picked
  - a potion stall selling the unlabelled ones at half price
  - a locksmith's school with a practice chest that nobody has opened
  - a relic appraiser who works from behind sandbags
  - a body-recovery service, payable in advance
  - a bounty office whose oldest poster is reprinted every spring
  - a rope seller who hangs from each coil before you buy
  - a mule dealer with one beast that keeps coming home alone
  - a left-luggage office auctioning unclaimed trunks at noon
  - a used-armour shop where every hole comes with its story
  - a ration packer who slips a stranger's letter into each parcel
  - a curse-breaker with a gauntlet stuck on her own hand
  - a sparring yard run by an ogre on parole
  - a monster-bait shop that needs a new blend tested
  - a ten-foot-pole maker who buys back the stumps for study
  - a guide to the nearest ruin, who stops at the second door
  - a kennel of tracking hounds that all know your scent already
