title: At the Grove's Fence
about: How the day's encounter finds you.
variables:
  grove_encounter: { label: Encounter number, range: 2-20, default: 14 }
by: grove_encounter
rows:
  2: The newest mound is sinking in the middle. Something long is eating its way towards the next.
  3: She has her head in your compost. There is a broken spear in her shoulder, and the wound has sprouted.
  4: You smell it first. It is reading the headstones, one by one, looking for its own name.
  5: They have brought a shovel and a map of your graves. One grave is circled. You planted mint on it.
  6: The mule stops at the gate, as always, and will not come in. The driver asks who you were talking to.
  7: One head watches you. The other goes on digging under the fence.
  8: It knocks, and holds its coat shut with both hands. The coat is moving.
  9: Four pallbearers come up the path in step, shoulders bent under no coffin at all.
  10: The hedge is six feet nearer than it was at breakfast, and has closed round the well.
  11: Each begs you to see to the other first. They give different accounts of what bit them.
  12: A child is crying outside the gate. It stops, clears its throat, and tries again a little higher.
  13: Your washing line has a second line tied to it, and a third. All of them run to the temple roof.
  14: Bees work the oldest graves. You have time to scrub one stone clean. Whose is it?
  15: The temple bell sounds muffled. What you took for moss inside it begins to unfold.
  16: They have carried her for nine days, and are still arguing about what the stone should say.
  17: Silk has sealed the tool shed overnight. The mother sits on the door, her back seething with young.
  18: She stands in the rain with one acorn in her fist. It is all of her tree that she could save.
  19: The old yew outside the fence has leaned on it for years. Today it takes hold and pulls.
  20: It steps over the fence without noticing it. Flowers that you thought extinct are tangled in its antlers.
