title: Divine District Merchants
about: A business that serves the gods, their clergy or their pilgrims.
dice: d20
rows:
  - text: a holy-water seller who pays 5 sp for each empty flask returned
    tags: [sells devotions]
  - text: a relic dealer with eleven fingers of the same saint
    tags: [sells devotions]
  - text: a healing house that nurses anyone through a fever, and sends no bill
    tags: [sells remedies]
  - text: an incense blender who pays 8 gp a pound for resin from the hills
    tags: [sells devotions]
  - text: an icon painter whose angel has asked for changes
    tags: [sells devotions]
  - text: a pilgrims' outfitter seeking an escort for twelve walkers, at 1 gp a day
    tags: [sells general]
  - text: an exorcist with a girl in the back room, unfed for nine days
    tags: [sells devotions]
  - text: an undertaker who has run out of small coffins, all for one street
    tags: [sells devotions]
  - text: a dove seller whose sacrifices are all home by evening
    tags: [sells animals]
  - text: a vestment maker sewing mail into a bishop's robe
    tags: [sells devotions]
  - text: a monastery brewery where any traveller gets bread and a mug
    tags: [sells provisions]
  - text: a confessor for hire, stone deaf and always busy
    tags: [sells devotions]
  - text: a holy-symbol carver with a drawer of gods nobody can identify
    tags: [sells devotions]
  - text: a shrine keeper letting you pray at any niche but the one that is breathing
    tags: [sells devotions]
  - text: an augur whose sacred hens stopped eating when you came in
    tags: [sells devotions]
  - text: a resurrection broker who is one diamond short
    tags: [sells devotions]
  - text: a wedding chapel in urgent need of a second witness
    tags: [sells devotions]
  - text: a votive shop selling wax limbs at 1 sp, to leave at the altar for a cure
    tags: [sells devotions]
  - text: an agency of hired mourners, already booked for next week's death
    tags: [sells devotions]
  - text: a convent herb shop with its nightshade dug up and a novice missing
    tags: [sells remedies]
