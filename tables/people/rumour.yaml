title: Rumours
about: What people are saying. Ask the Oracle how much of it is true when you go and look.
dice: d100
marks: scene
rows:
  1-2: The miller has ground no grain since harvest, yet the wheel turns all night and carts leave loaded.
  3-4: The man they hanged last week has been seen buying a scarf.
  5-6: A shepherd paid for her drinks with a coin the size of a saucer. She says there are stairs to match.
  7-8: The charcoal burners have come out of the forest, all of them, and are sleeping in the road.
  9-10: An alchemist at the crossroads is offering {tier * 100} gp for a basilisk's egg, unbroken.
  11-12: The heir came home from the war with a sealed helmet, and has not taken it off.
  13-14: Goblins have opened an inn on the north road. It is said to be rather good.
  15-16: The temple's gold plate was stolen on feast night. The priests will pay {tier * 50} gp to have it back.
  17-18: No raven has landed on the gallows since the new judge came.
  19-20: A tax wagon sank in the marsh with {d4 + 1} chests aboard. The driver will show the spot for a third share.
  21-22: There is a prisoner in the keep whom the guards call "Majesty".
  23-24: The dragon is dead, and its kobolds have been keeping up appearances for years.
  25-26: The beacon tower has stood empty since spring. The reeve pays 2 gp a night to anyone who will keep watch there.
  27-28: "A rider has been asking at every inn for {roll known/person | someone you know}, and carries a warrant."
  29-30: A wizard in the hills died without a will. The tower goes to whoever reaches the top floor.
  31-32: The ferryman has been rowing empty at midnight, with the boat low in the water.
  33-34: Slavers took eleven people from the river farms. The barge lies at the weir until the water rises.
  35-36: "The road to {roll known/place | somewhere you know} has been cut by a flood. Carriers will pay {tier * 25} gp for a way round."
  37-38: The sisters at the ford hospice will nurse anyone, for nothing, and have lifted a curse before now.
  39-40: The thieves' guild has been burgled, and cannot think whom to report it to.
  41-42: Wolves carried a lost boy home last winter. They are sitting outside his house again, and want someone to follow.
  43-44: The milestones on the east road have been moved, so that travellers reach one house at nightfall. Its owner sells a lot of boots.
  45-46: "A clerk at the toll house has papers to sell, for {tier * 10} gp. They concern this: {roll known/thread | an open thread}."
  47-48: The mine fell in with nine men below. The owner has had the shaft capped, though they can still be heard.
  49-50: There will be a fire in the tanners' row in {d4 + 1} days. The landlord has had the tenants' back doors nailed shut.
  51-52: A knight has held the bridge against all comers for a month, and is desperate to lose.
  53-54: The next village has stopped coming to market. Its people wave from the fields, all with the same arm.
  55-56: A horse dealer at the ferry wants two guards for the drive south, at {tier * 2} gp a day.
  57-58: Something took the shepherds at High Fold, and left the sheep.
  59-60: The smith at the bridge will silver one blade for nothing, if you are going after the thing on the moor.
  61-62: A ship came in with its cargo whole, its crew well, and a captain none of them had seen before.
  63-64: The founder's statue used to point at the gate. Now it points at the schoolhouse.
  65-66: The bandits in the pass are last year's garrison. They would go home for their back pay, which the steward still has.
  67-68: The baron is taking a hand from every poacher. Six more go to the block on market day.
  69-70: The gravedigger has been putting them in face down, and will tell you why for a bottle.
  71-72: Under the ninth arch of the aqueduct there is a market for things that do not belong to the living.
  73-74: A griffon has nested on the courthouse, and lined the nest with evidence.
  75-76: A landslip has opened a barrow on the downs. Nobody has been in yet, but a party sets out in {d4 + 1} days.
  77-78: One survivor came back from the salt caves. She says that the others were alive when she cut the rope.
  79-80: The hermit on the crag keeps a bed for travellers, and will put a name to any magic item that you bring.
  81-82: At new moon the lake shows a lit street on its bed, and people looking up.
  83-84: There is an archery contest at the next fair. Entry is 1 gp, and the prize is a warhorse.
  85-86: A giant has been asking at farms for a doctor. She carries something wrapped in a sail.
  87-88: The smugglers have given up their best tunnel, and left the brandy in it.
  89-90: Raiders burnt the hill farms, and fouled the wells with the dead. They are camped a day's walk north.
  91-92: The glacier is giving back an army, about one rank a year. The general is due.
  93-94: Both candidates for mayor are the same doppelganger.
  95-96: Someone is buying up every mule and pickaxe in the valley, and hiring diggers who can keep quiet.
  97-98: The healing spring failed on the day the baker's daughter left. A carter says that it has come up in her new cellar, and she will let anyone drink.
  99-100: An innkeeper on the road behind you has been beaten half to death, by someone who wanted to know where you went.
