title: Hospitality District Merchants
about: Somewhere to eat, drink or sleep.
dice: d20
rows:
  - a coaching inn where room six is free if you stay until dawn
  - an alehouse with a sword in the ceiling and a prize for its owner's name
  - a pie shop where the watch and the thieves share one queue
  - a bathhouse whose hot spring has a tenant
  - a tea room where one dowager makes and breaks reputations
  - a flophouse where a copper buys a bunk above a sleep-talking spy
  - a grand hotel that will waive your bill to be rid of one guest
  - a chophouse that will cook whatever you have killed
  - a dwarven cellar bar with a back door into the deep roads
  - a boarding house whose landlady waits up for you
  - a noodle stall with a broth older than the town wall
  - a wine garden where duellists take breakfast beforehand
  - a halfling guesthouse with one long bed, formerly a table
  - a barge tavern that casts off when the bailiffs come
  - a bakery that hides a silver key in one loaf a year
  - a coffee house where the ships' news arrives before the ships
  - a pilgrims' hostel charging one true story a night
  - a cider house holding a wake for a man who is buying the rounds
  - a supper club that blindfolds its diners, for the cook's privacy
  - a roadhouse that wakes you at any hour, by any name you give
