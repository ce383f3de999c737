title: Commodities District Disturbance
about: Trouble among the granaries, stockyards and warehouses.
dice: d8
rows:
  - "**Hollow Granary.** The winter store has turned out to be a foot of wheat on a false floor. Only you and the shaking tally clerk have seen. She wants it traced before the queue outside finds out."
  - "**Prize Bull.** He is loose, he has a gate on his horns, and he is worth more than the street. Halter him with a DC {13 + tier} Animal Handling check for {15 x tier} gp. Failure costs {dice (tier)d10} bludgeoning damage."
  - "**Drowning in Grain.** A porter has fallen into a silo, and sinks further whenever he shouts. You have 3 rounds, and 80 ft. of ladder to climb. Cutting the chute would save him too, and pour the town's seed corn into the river."
  - "**Salted Away.** A barrel of pork has broken open, and holds a tax collector. The other {3d10} barrels are already on the road. The salter, who swears she is being framed, will lend you her fastest horse."
  - "**Treacle.** A vat has given way, and a waist-high wave is crossing the yards at a walking pace. There are children in its path, running towards it with spoons. A DC {12 + tier} Athletics check tips a wagon to turn it."
  - "**She Came with the Timber.** A dryad sits on a stack of planks and will not get off. Every beam in the yard is putting out roots. She will leave with whoever plants her last acorn somewhere that axes don't go."
  - "**Short Weight.** Farmers are about to duck the weighmaster. His scales are honest, yet every sack loses a pound overnight. He begs you to sit up in the warehouse and see who is taking so exact a tithe."
  - "**Stowaways.** Bales from the south are splitting from inside, and the porters have barred the shed with their foreman in it. The owner offers {20 x tier} gp if you {link fights/here, difficulty = medium, environment = forest, place = wilderness | clear it} without fire."
