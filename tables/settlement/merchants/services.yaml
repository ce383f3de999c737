title: Services District Merchants
about: Someone who will do a job for you.
dice: d20
rows:
  - text: a barber who gives a shave and the street's news for 3 cp
    tags: [sells remedies]
  - text: a laundry with a flat rate for blood
    tags: [sells services]
  - text: a rat-catcher who went into the east sewer with two sons and came out with one
    tags: [sells services]
  - text: a physician whose door is open all night, whether you can pay or not
    tags: [sells remedies]
  - text: a courier firm with a parcel for the next town, and 4 gp for its carrier
    tags: [sells services]
  - text: a livery stable boarding a horse with smoking hooves
    tags: [sells animals]
  - text: a tooth-drawer paying 2 gp a fang, and 50 gp for a vampire's
    tags: [sells remedies]
  - text: a chimney sweep who has a child stuck in a flue, and shouts for help
    tags: [sells services]
  - text: a tattooist copying half a map from a sailor's back
    tags: [sells services]
  - text: a matchmaker with a client who has asked for you
    tags: [sells services]
  - text: a sedan-chair stand whose bearers cross town for 2 sp
    tags: [sells services]
  - text: a lantern-bearers' guild that charges triple for one lane
    tags: [sells services]
  - text: a finder of lost things who sometimes calls before you lose them
    tags: [sells services]
  - text: an apothecary selling one household more rat poison every week
    tags: [sells remedies]
  - text: a well-digger who has just struck a roof
    tags: [sells tools]
  - text: a servants' agency that has sent five maids to one house and heard from none
    tags: [sells services]
  - text: a knife-grinder who puts an edge on your blade for the pleasure of good steel
    tags: [sells weapons]
  - text: a dog trainer whose pupils can smell shapechangers
    tags: [sells animals]
  - text: a removals firm that needs another strong back today, for 4 sp
    tags: [sells services]
  - text: an animal doctor with an owlbear cub under the counter
    tags: [sells animals]
