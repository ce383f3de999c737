title: Shopkeeper's Habits
about: What you notice about the person behind the counter.
dice: d20
marks: scene
rows:
  - bites every coin, even the coppers
  - consults a stuffed pike before naming a price
  - knocks a tenth off for news of a runaway daughter
  - is minding the place for an hour, as of last spring
  - keeps offering to buy your boots
  - writes down what each customer asks for, and the time
  - lost an arm where you are going
  - talks you out of things, to the despair of a spouse
  - has a packed bag under the counter
  - refuses one year's coinage and won't say why
  - looks about eleven and haggles like a horse dealer
  - takes you for a guild inspector and keeps standing in front of one shelf
  - would rather be paid in favours
  - eats raw onions like apples
  - wraps purchases in pages from somebody's diary
  - charges a tenth more if you have been across the road
  - speaks loudly for the benefit of someone in the back room
  - gives too much change on purpose, to see what you do
  - still has something of yours on order, though you have never met
  - shuts on the stroke of the bell, in mid-sentence if need be
