title: Commodities District Merchants
about: A yard or warehouse that sells raw goods in bulk.
dice: d12
rows:
  - text: a grain factor quietly holding back wheat while the poor streets starve
    tags: [sells provisions]
  - text: a timber yard with a dryad who came in with her oak
    tags: [sells tools]
  - text: a salt merchant who needs a wagon unloaded before the rain, for 3 sp
    tags: [sells provisions]
  - text: a cattle market where one bullock keeps scratching letters in the dirt
    tags: [sells animals]
  - text: a wool stapler paying 10 gp for news of a flock lost in the hills
    tags: [sells general]
  - text: an ore dealer whose best mine has started sending up bricks
    tags: [sells tools]
  - text: a fish wholesaler selling off the catch at half price before noon
    tags: [sells provisions]
  - text: an ice house that has a body behind the blocks, its hands tied
    tags: [sells provisions]
  - text: a lamp-oil depot where you must leave flint and steel outside
    tags: [sells general]
  - text: a charcoal seller who gives you a lift to the forest and shows you its paths
    tags: [sells general]
  - text: a hide warehouse with one skin too big to unroll indoors
    tags: [sells armour]
  - text: a horse fair where a warhorse goes free to whoever can mount it
    tags: [sells animals]
