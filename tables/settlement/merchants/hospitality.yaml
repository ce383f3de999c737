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
  - text: a bathhouse whose hot room is shut while they scrub off the blood
    tags: [sells lodging]
  - text: a tea room where carters swap news of the roads each morning
    tags: [sells lodging]
  - text: a flophouse where a copper buys a bunk above a sleep-talking spy
    tags: [sells lodging]
  - text: a grand hotel that will waive your bill if you catch its linen thief
    tags: [sells lodging]
  - text: a chophouse that will cook whatever you have killed
    tags: [sells lodging]
  - text: a dwarven cellar bar with a back door into the deep roads
    tags: [sells lodging]
  - text: a boarding house whose landlady dries your boots and keeps supper warm
    tags: [sells lodging]
  - text: a noodle stall with a broth older than the town wall
    tags: [sells provisions]
  - text: a wine garden where a boy sits writing his will before a duel
    tags: [sells lodging]
  - text: a halfling guesthouse with one long bed, formerly a table
    tags: [sells lodging]
  - text: a barge tavern that drugs lone drinkers and sells them downriver
    tags: [sells lodging]
  - text: a bakery that hands out yesterday's loaves to anyone who asks
    tags: [sells provisions]
  - text: a coffee house where jobs are pinned by the door, and reading them costs 2 cp
    tags: [sells lodging]
  - text: a pilgrims' hostel charging one true story a night
    tags: [sells lodging]
  - text: a cider house holding a wake for a man who is buying the rounds
    tags: [sells lodging]
  - text: a supper club that blindfolds its diners, for the cook's privacy
    tags: [sells lodging]
  - text: a roadhouse that has you in its register for last night, in your own hand
    tags: [sells lodging]
