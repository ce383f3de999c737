title: Rumours
about: What people are saying. Ask the Oracle how much of it is true when you go and look.
dice: d100
rows:
  1-2: The miller has ground no grain since harvest, yet the wheel turns all night and carts leave loaded.
  3-4: The man they hanged last week has been seen buying a scarf.
  5-6: A shepherd paid for her drinks with a coin the size of a saucer. She says there are stairs to match.
  7-8: The charcoal burners have come out of the forest, all of them, and are sleeping in the road.
  9-10: Someone is offering {tier * 100} gp for a live basilisk, and twice that for two that get on.
  11-12: The heir came home from the war with a sealed helmet, and has not taken it off.
  13-14: Goblins have opened an inn on the north road. It is said to be rather good.
  15-16: The temple's gold plate is painted lead, and the high priest is the only one who doesn't know.
  17-18: No raven has landed on the gallows since the new judge came.
  19-20: A tax wagon sank in the marsh with {d4 + 1} chests aboard. The driver has bought a boat.
  21-22: There is a prisoner in the keep whom the guards call "Majesty".
  23-24: The dragon is dead, and its kobolds have been keeping up appearances for years.
  25-26: Anyone who sleeps in the beacon tower wakes fluent in Giant. It wears off by noon.
  27-28: The dwarves are buying up all the bricks they can get, and sending them down.
  29-30: A wizard in the hills died without a will. The tower goes to whoever reaches the top floor.
  31-32: The ferryman has been rowing empty at midnight, with the boat low in the water.
  33-34: Slavers have been seen on the river, flying the flag of a hospital ship.
  35-36: The watch captain's new husband will not cross running water.
  37-38: A quince on the old battlefield has fruited, and each one tastes of a soldier's last thought.
  39-40: The thieves' guild has been burgled, and cannot think whom to report it to.
  41-42: Wolves carried a lost boy home last winter. Now they have come to ask for something in return.
  43-44: The milestones on the east road have been moved, so that travellers run out of daylight at one particular house.
  45-46: An old nun at the hospice is dying, and keeps giving orders to a pirate crew.
  47-48: The quarrymen struck a vein of something that bled. They are on double pay to keep quiet.
  49-50: There will be a fire in the tanners' quarter in {d4 + 1} days. The landlord has already moved his furniture.
  51-52: A knight has held the bridge against all comers for a month, and is desperate to lose.
  53-54: The next village has stopped coming to market. Its people wave from the fields, all with the same arm.
  55-56: A hag is retiring, and will sell back any bargain at cost.
  57-58: Something took the shepherds at High Fold, and left the sheep.
  59-60: Eels from below the alchemist's drain will cure anything, once.
  61-62: A ship came in with its cargo whole, its crew well, and a captain none of them had seen before.
  63-64: The founder's statue used to point at the harbour.
  65-66: The bandits in the pass are last year's garrison, still waiting for their wages.
  67-68: A girl at the orphanage can open any lock by asking. Two gentlemen have applied to adopt her.
  69-70: The gravedigger has been putting them in face down, and will tell you why for a bottle.
  71-72: Under the ninth arch of the aqueduct there is a market for things that do not belong to the living.
  73-74: A griffon has nested on the courthouse, and lined the nest with evidence.
  75-76: The peace treaty runs out this autumn. Only the elves have kept a copy.
  77-78: One survivor came back from the last expedition. She is selling her house to pay for a second.
  79-80: The hermit on the crag has had visitors in a black coach, and they knelt.
  81-82: On the year's longest night the lake shows the lost, alive, wherever they now are.
  83-84: The prize at this year's archery contest is a stolen heirloom, put up to draw out its owner.
  85-86: A giant has been asking at farms for a doctor. She carries something wrapped in a sail.
  87-88: The smugglers have given up their best tunnel, and left the brandy in it.
  89-90: If you pay the toll at the west gate in buttons, you are taken to meet someone.
  91-92: The glacier is giving back an army, about one rank a year. The general is due.
  93-94: Both candidates for mayor are the same doppelganger.
  95-96: A pedlar is selling keys at a copper each. So far, three have fitted the treasury.
  97-98: The healing spring failed on the day the baker's daughter left town. It has turned up where she lives now.
  99-100: Your oldest enemy has been asking after you, and seemed worried.
