title: Urban Clues
about: Something in town bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
marks: scene
rows:
  1-2: The baker delivers {2d6 + 8} loaves a day to a house with one tenant.
  3-4: Your room has been paid for, up to a date that you haven't told anyone.
  5-6: One notice has been torn from every board in town. The printer will have kept a proof.
  7-8: The watch has changed its round, and now misses out a single street.
  9-10: A body is pulled from the drain with its face beaten in. Its boots were made for a duke.
  11-12: Every apothecary is out of poppy syrup. The same servant bought it all.
  13-14: The gate register shows a carriage arriving after curfew, on a councillor's pass.
  15-16: A laundress can't get the tar out of a judge's cuffs. It is the third shirt this month.
  17-18: Children have a new game, in which one plays dead and the rest swear not to tell the priest.
  19-20: The house has seven windows outside, and six within.
  21-22: A sedan chair goes by, dripping seawater. Its bearers have bleeding ears.
  23-24: A tailor is sewing {d6 + 4} watch uniforms for a private buyer, who collects them tomorrow.
  25-26: A porter who was seen talking to you has had both hands broken. He won't say who did it.
  27-28: A magistrate's children have been fetched from school by an uncle. She has no brother.
  29-30: Pawned this morning, all by one hand, were a wig, a crutch and a bishop's ring.
  31-32: A street singer follows you round the corner, to warn you who has been asking about you.
  33-34: The richest family in town is sending its furniture to the country.
  35-36: Fresh earth is being tipped into the river by night, a barrow at a time.
  37-38: One page has been razored from the register of births. A rubbing of the next would show what it said.
  39-40: Dogs cross the road to avoid the new curate.
  41-42: A stranger greets you with half a password, waits, and hurries off.
  43-44: Someone is buying up the houses along one side of the prison wall. The deeds are at the notary's.
  45-46: The locksmith has been paid to leave town for a month, and is hiding in her own loft.
  47-48: A red cloth hangs from one balcony. When you entered the street, it was white.
  49-50: Your fish comes wrapped in the rough draft of a confession.
  51-52: A witness's house burned last night. The doors had been nailed shut from outside.
  53-54: A carrier remembers the load that you describe, and the yard where she left it.
  55-56: The ratcatcher has found a new tunnel under the mint, and will show you for 5 sp.
  57-58: Every reflection in one shop window is facing the same house.
  59-60: The informant you came to see moved out yesterday. The neighbours, word for word alike, say that she was never here.
  61-62: Steam rises from the roof of a boarded-up warehouse whenever it rains.
  63-64: A drunk is spending new foreign coins, and says that there is more work where he got them.
  65-66: Bookmakers have stopped taking bets on the ruler seeing midsummer.
  67-68: A maid slips you the key to her employer's study, and tells you when the house is empty.
  69-70: A prisoner died under questioning last night. The gaoler is selling his last words for 2 gp.
  71-72: A dead scholar's rent is still being paid, and ink delivered to her door.
  73-74: Two sworn enemies leave the bathhouse a minute apart, wearing each other's hats.
  75-76: Everyone who draws from one well is coughing blood. A single house on that street has its water delivered.
  77-78: A candle is lit for you at the temple each morning, on the rack for the dead.
  79-80: The butcher sends a whole ox to the observatory every third day, and gets no bones back.
  81-82: Small brass nails have appeared in certain front doors. There is one in your inn's.
  83-84: A scribe was hired to copy a letter and age it ten years. She has kept the draft.
  85-86: The hired horse, given its head, goes straight to a side door of the palace.
  87-88: The poorhouse has hired out {d6 + 3} inmates to one employer. Their clothes have come back.
  89-90: A guard's split cheek bears the clear print of a signet ring.
  91-92: The printer has already set the proclamation for a disaster. Only the number of dead is blank.
  93-94: At midnight, everyone asleep in your inn says the same street name, once.
  95-96: The gravedigger has been told to have {2d4 + 2} ready by the festival.
  97-98: "A floor plan is pushed under your door, with the guards marked and a note: \"You helped my sister.\""
  99-100: The clerk who stamps your papers adds a tiny mark, and sends a runner out by the back door.
