title: Commodities District Disturbance
about: Trouble among the granaries, stockyards and warehouses.
dice: d8
marks: scene
rows:
  - "**Hollow Granary.** The winter store has turned out to be a foot of wheat on a false floor. Only you and the shaking tally clerk have seen. She wants it traced before the queue outside finds out."
  - "**Prize Bull.** He is loose, he has a gate on his horns, and he is worth more than the street. Halter him with a DC {13 + tier} Animal Handling check for {15 x tier} gp. Failure costs {dice (tier)d10} bludgeoning damage."
  - "**Drowning in Grain.** A porter has fallen into a silo, and sinks further whenever he shouts. You have 3 rounds, and 80 ft. of ladder to climb. Cutting the chute would save him too, and pour the town's seed corn into the river."
  - "**Rain Coming.** {3d10} carts of flour stand uncovered, and the porters have gone. The factor pays {5 x tier} gp for an hour's hauling. Make a DC {11 + tier} Constitution save, or gain a level of exhaustion."
  - "**Bread Riot.** The price has doubled, and a hungry crowd is crushing its own front rank against the warehouse gate. Force the gate with a DC {13 + tier} Athletics check, or talk the guards into opening it with Persuasion."
  - "**She Came with the Timber.** A dryad sits on a stack of planks and will not get off. Every beam in the yard is putting out roots. She will leave with whoever plants her last acorn somewhere that axes don't go."
  - "**Short Weight.** Farmers are about to duck the weighmaster. His scales are honest, yet every sack loses a pound overnight. The seals are unbroken, and he has begun to lose a pound a night himself. He begs you to sit up in the warehouse."
  - "**Stowaways.** Bales from the south are splitting from inside, and the porters have barred the shed with their foreman in it. The owner offers {20 x tier} gp if you {link fights/here, difficulty = medium, environment = forest, place = wilderness | clear it} without fire."
