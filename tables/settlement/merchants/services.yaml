title: Services District Merchants
about: Someone who will do a job for you.
dice: d20
rows:
  - text: a barber who shaves the gaoler every morning
    tags: [sells remedies]
  - text: a laundry with a flat rate for blood
    tags: [sells services]
  - text: a rat-catcher who now refuses the east sewer
    tags: [sells services]
  - text: a physician whose leeches turn away from liars
    tags: [sells remedies]
  - text: a courier firm with a parcel that three riders have brought back
    tags: [sells services]
  - text: a livery stable boarding a horse with smoking hooves
    tags: [sells animals]
  - text: a tooth-drawer paying 2 gp a fang, and 50 gp for a vampire's
    tags: [sells remedies]
  - text: a chimney sweep who has been inside every great house
    tags: [sells services]
  - text: a tattooist copying half a map from a sailor's back
    tags: [sells services]
  - text: a matchmaker with a client who has asked for you
    tags: [sells services]
  - text: a sedan-chair stand whose bearers can outrun the watch
    tags: [sells services]
  - text: a lantern-bearers' guild that charges triple for one lane
    tags: [sells services]
  - text: a finder of lost things who sometimes calls before you lose them
    tags: [sells services]
  - text: an apothecary selling antidotes from a list of who bought poison
    tags: [sells remedies]
  - text: a well-digger who has just struck a roof
    tags: [sells tools]
  - text: a servants' agency that cannot keep one household supplied
    tags: [sells services]
  - text: a knife-grinder who recognises your blade
    tags: [sells weapons]
  - text: a dog trainer whose pupils can smell shapechangers
    tags: [sells animals]
  - text: a removals firm that works only at night
    tags: [sells services]
  - text: an animal doctor with an owlbear cub under the counter
    tags: [sells animals]
