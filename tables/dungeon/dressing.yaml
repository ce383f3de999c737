title: Dungeon Dressing
about: Roll once for each column when a room or passage needs more life.
dice: d20
columns: [Sound, Smell, Air, Furnishing]
read: apart
rows:
  - [A chain paying out, Wet dog, Cold at the ankles only, A stool with one leg sawn short]
  - ["One cough, quickly smothered", Boiled cabbage, So dry that your lips split, A tapestry hung facing the wall]
  - [Dice in a cup, A candle just snuffed, A draught toward a blank wall, A birdcage with its bars bent in]
  - [A drip landing on metal, Low tide, Damp enough to slacken a bowstring, A cradle full of crossbow bolts]
  - [Furniture being dragged overhead, Expensive scent, Warm gusts at slow intervals, "A brazier, laid but unlit"]
  - [A sack bumping down steps, Vinegar and old bandages, Dust still settling, A ladder too short to reach anything]
  - [Claws on tile, Fresh paint, Prickling with static, "A barrel of rainwater, with a live eel"]
  - [A spade at work, Singed hair, Thick with midges, A lectern with a cut chain]
  - ["A bell, under water", Apples in store, So still that smoke hangs where you leave it, A rocking chair with a seat of spikes]
  - [An argument in Goblin, Mothballs, Stale as a shut trunk, A suit of armour with a mop in its fist]
  - [A blade on a whetstone, Turned earth, Greasy on the skin, A rug nailed down along one edge]
  - [Snoring from two directions, Rotten eggs, Tasting of chalk, A gong wrapped in blankets]
  - [Hens, Incense over something worse, Drifting with ash, A hatstand with a wet hat]
  - [Stone ticking as it cools, New-sawn pine, Oven hot near one wall, A tin bath full of keys]
  - [Distant applause, Blood and sawdust, "Fresh, with a hint of rain", "A clock, five hours wrong and going"]
  - [A key tried in lock after lock, Pipe smoke, Glittering with frost, A wheelbarrow of broken idols]
  - [Wind across a bottle's neck, A stable overdue for mucking, Trembling every few seconds, A dressmaker's dummy with four arms]
  - [Something lapping from a bowl, Bitter almonds, Full of floating down, A table with straps and a cushion]
  - [A child reciting kings, Hot copper, Thin enough to make you yawn, A bucket under a leak that has stopped]
  - [A din that ends as you notice it, The house where you grew up, Sucked out whenever a door opens, "A potted fern, recently watered"]
