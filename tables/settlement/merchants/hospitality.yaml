title: Hospitality District Merchants
about: Somewhere to eat, drink or sleep.
dice: d20
rows:
  - text: a coaching inn where room six is free if you stay until dawn
    tags: [sells lodging]
  - text: an alehouse with a sword in the ceiling and a prize for its owner's name
    tags: [sells lodging]
  - text: a pie shop where the watch and the thieves share one queue
    tags: [sells provisions]
  - text: a bathhouse whose hot spring has a tenant
    tags: [sells lodging]
  - text: a tea room where one dowager makes and breaks reputations
    tags: [sells lodging]
  - text: a flophouse where a copper buys a bunk above a sleep-talking spy
    tags: [sells lodging]
  - text: a grand hotel that will waive your bill to be rid of one guest
    tags: [sells lodging]
  - text: a chophouse that will cook whatever you have killed
    tags: [sells lodging]
  - text: a dwarven cellar bar with a back door into the deep roads
    tags: [sells lodging]
  - text: a boarding house whose landlady waits up for you
    tags: [sells lodging]
  - text: a noodle stall with a broth older than the town wall
    tags: [sells provisions]
  - text: a wine garden where duellists take breakfast beforehand
    tags: [sells lodging]
  - text: a halfling guesthouse with one long bed, formerly a table
    tags: [sells lodging]
  - text: a barge tavern that casts off when the bailiffs come
    tags: [sells lodging]
  - text: a bakery that hides a silver key in one loaf a year
    tags: [sells provisions]
  - text: a coffee house where the ships' news arrives before the ships
    tags: [sells lodging]
  - text: a pilgrims' hostel charging one true story a night
    tags: [sells lodging]
  - text: a cider house holding a wake for a man who is buying the rounds
    tags: [sells lodging]
  - text: a supper club that blindfolds its diners, for the cook's privacy
    tags: [sells lodging]
  - text: a roadhouse that wakes you at any hour, by any name you give
    tags: [sells lodging]
