title: Divine District Merchants
about: A business that serves the gods, their clergy or their pilgrims.
dice: d20
rows:
  - text: a holy-water seller who refunds you if the vampire lives
    tags: [sells devotions]
  - text: a relic dealer with eleven fingers of the same saint
    tags: [sells devotions]
  - text: a healing house that takes its fee in night shifts
    tags: [sells remedies]
  - text: an incense blender who knows what each god cannot stand
    tags: [sells devotions]
  - text: an icon painter whose angel has asked for changes
    tags: [sells devotions]
  - text: a pilgrims' outfitter seeking someone to walk a dead client's vow
    tags: [sells general]
  - text: an exorcist with a shelf of corked jars and no more room
    tags: [sells devotions]
  - text: an undertaker who fits a bell inside every coffin
    tags: [sells devotions]
  - text: a dove seller whose sacrifices are all home by evening
    tags: [sells animals]
  - text: a vestment maker sewing mail into a bishop's robe
    tags: [sells devotions]
  - text: a monastery brewery where all haggling is done in silence
    tags: [sells provisions]
  - text: a confessor for hire, stone deaf and always busy
    tags: [sells devotions]
  - text: a holy-symbol carver with a drawer of gods nobody can identify
    tags: [sells devotions]
  - text: a shrine keeper letting niches to small deities by the week
    tags: [sells devotions]
  - text: an augur whose sacred hens stopped eating when you came in
    tags: [sells devotions]
  - text: a resurrection broker who is one diamond short
    tags: [sells devotions]
  - text: a wedding chapel in urgent need of a second witness
    tags: [sells devotions]
  - text: a votive shop selling wax models of whatever hurts
    tags: [sells devotions]
  - text: an agency of hired mourners, already booked for next week's death
    tags: [sells devotions]
  - text: a convent herb shop with a locked bed at the garden's end
    tags: [sells remedies]
