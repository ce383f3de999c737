title: Commodities District Merchants
about: A yard or warehouse that sells raw goods in bulk.
dice: d12
rows:
  - a grain factor quietly stocking up for a siege
  - a timber yard with a dryad who came in with her oak
  - a salt merchant who has found a boot in one block
  - a cattle market where one bullock keeps scratching letters in the dirt
  - a wool stapler paying for news of a flock lost in the hills
  - an ore dealer whose best mine has started sending up bricks
  - a fish wholesaler selling whatever the big ones swallowed
  - an ice house that rents cold shelves and asks no questions
  - a lamp-oil depot where you must leave flint and steel outside
  - a charcoal seller who knows every path in the forest
  - a hide warehouse with one skin too big to unroll indoors
  - a horse fair where a warhorse goes free to whoever can mount it
