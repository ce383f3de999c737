title: Urban Clues
about: Something in town bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
rows:
  1-2: The baker delivers {2d6 + 8} loaves a day to a house where one old woman lives.
  3-4: Your room has been paid for, up to a date that you haven't told anyone.
  5-6: One notice has been torn from every board in town. The corners that remain are green.
  7-8: The watch has changed its round, and now misses out a single street.
  9-10: A beggar wears boots made for a duke, and says that the owner had finished with them.
  11-12: Every apothecary is out of poppy syrup. The same servant bought it all.
  13-14: The gate register shows a carriage arriving twice and never leaving.
  15-16: A laundress can't get the tar out of a judge's cuffs. It is the third shirt this month.
  17-18: Children have a new game, in which one plays dead and the rest swear not to tell the priest.
  19-20: The house has seven windows outside, and six within.
  21-22: A sedan chair goes by, dripping seawater. Its bearers have bleeding ears.
  23-24: A tailor is sewing {d6 + 4} watch uniforms. The watch hasn't ordered any.
  25-26: The temple clock was put back a quarter of an hour on one night last week.
  27-28: A magistrate's children have been fetched from school by an uncle. She has no brother.
  29-30: Pawned this morning, all by one hand, were a wig, a crutch and a bishop's ring.
  31-32: A street singer changes one line of the song whenever you pass.
  33-34: The richest family in town is sending its furniture to the country.
  35-36: Fresh earth is being tipped into the river by night, a barrow at a time.
  37-38: One page has been razored from the register of births. The next still bears the dents.
  39-40: Dogs cross the road to avoid the new curate.
  41-42: A stranger greets you with half a password, waits, and hurries off.
  43-44: Someone is buying up the worthless houses along one side of the prison wall.
  45-46: The locksmith has been paid to leave town for a month, and is hiding in her own loft.
  47-48: A red cloth hangs from one balcony. When you entered the street, it was white.
  49-50: Your fish comes wrapped in the rough draft of a confession.
  51-52: The guildhall's newest portrait has been slashed, and the sitter refuses to report it.
  53-54: A barge rides lower after unloading than it did before.
  55-56: The ratcatcher has found nothing under the mint for {d4 + 1} weeks, and is worried.
  57-58: A theatre box is booked every night, and its curtain never opens.
  59-60: The informant you came to see moved out yesterday. The neighbours, word for word alike, say that she was never here.
  61-62: Steam rises from the roof of a boarded-up warehouse whenever it rains.
  63-64: A drunk is spending coins from a country that you have only just left.
  65-66: Bookmakers have stopped taking bets on the ruler seeing midsummer.
  67-68: The glazier has mended the same attic window four times. The glass is always in the street.
  69-70: A prisoner's meals go back uneaten, yet the gaoler still signs for him.
  71-72: A dead scholar's rent is still being paid, and ink delivered to her door.
  73-74: Two sworn enemies leave the bathhouse a minute apart, wearing each other's hats.
  75-76: The public well has begun to taste of cloves.
  77-78: A candle is lit for you at the temple each morning, on the rack for the dead.
  79-80: The butcher sends a whole ox to the observatory every third day, and gets no bones back.
  81-82: Small brass nails have appeared in certain front doors. There is one in your inn's.
  83-84: A scribe was hired to copy a letter, mistakes and all, and to age it ten years.
  85-86: The hired horse, given its head, goes straight to a side door of the palace.
  87-88: The orphanage has had a large gift, on condition that it takes no twins.
  89-90: A guard's black eye bears the clear print of a signet, reversed.
  91-92: The printer has already set the proclamation for a disaster. Only the number of dead is blank.
  93-94: One stall in the market has never been seen to sell anything. It faces your window.
  95-96: The gravedigger has been told to have {2d4 + 2} ready by the festival.
  97-98: An invitation is pushed under your door, with the host's name cut out and a floor plan on the back.
  99-100: The clerk who stamps your papers adds a tiny mark. From then on, a guard leaves every room that you enter.
