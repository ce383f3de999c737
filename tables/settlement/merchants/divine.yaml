title: Divine District Merchants
about: A business that serves the gods, their clergy or their pilgrims.
dice: d20
rows:
  - a holy-water seller who refunds you if the vampire lives
  - a relic dealer with eleven fingers of the same saint
  - a healing house that takes its fee in night shifts
  - an incense blender who knows what each god cannot stand
  - an icon painter whose angel has asked for changes
  - a pilgrims' outfitter seeking someone to walk a dead client's vow
  - an exorcist with a shelf of corked jars and no more room
  - an undertaker who fits a bell inside every coffin
  - a dove seller whose sacrifices are all home by evening
  - a vestment maker sewing mail into a bishop's robe
  - a monastery brewery where all haggling is done in silence
  - a confessor for hire, stone deaf and always busy
  - a holy-symbol carver with a drawer of gods nobody can identify
  - a shrine keeper letting niches to small deities by the week
  - an augur whose sacred hens stopped eating when you came in
  - a resurrection broker who is one diamond short
  - a wedding chapel in urgent need of a second witness
  - a votive shop selling wax models of whatever hurts
  - an agency of hired mourners, already booked for next week's death
  - a convent herb shop with a locked bed at the garden's end
