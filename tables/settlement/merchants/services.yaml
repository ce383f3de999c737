title: Services District Merchants
about: Someone who will do a job for you.
dice: d20
rows:
  - a barber who shaves the gaoler every morning
  - a laundry with a flat rate for blood
  - a rat-catcher who now refuses the east sewer
  - a physician whose leeches turn away from liars
  - a courier firm with a parcel that three riders have brought back
  - a livery stable boarding a horse with smoking hooves
  - a tooth-drawer paying 2 gp a fang, and 50 gp for a vampire's
  - a chimney sweep who has been inside every great house
  - a tattooist copying half a map from a sailor's back
  - a matchmaker with a client who has asked for you
  - a sedan-chair stand whose bearers can outrun the watch
  - a lantern-bearers' guild that charges triple for one lane
  - a finder of lost things who sometimes calls before you lose them
  - an apothecary selling antidotes from a list of who bought poison
  - a well-digger who has just struck a roof
  - a servants' agency that cannot keep one household supplied
  - a knife-grinder who recognises your blade
  - a dog trainer whose pupils can smell shapechangers
  - a removals firm that works only at night
  - an animal doctor with an owlbear cub under the counter
