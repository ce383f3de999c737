title: Weather
about: Roll each morning, or when the weather turns; rain falls as snow in the cold and blows as dust in a desert.
dice: d20
rows:
  1-3: "**Clear.** You can make out the next hex in every direction, and your smoke shows as far."
  4-6: "**Fair,** with high cloud and a breeze that carries your scent {one of: ahead of you | back the way you came}."
  7-8: "**Overcast.** No sun or stars to steer by: checks to find your way have disadvantage."
  9-10: "**Showers.** The ground takes good prints. Checks to track anything have advantage, and that includes tracking you."
  11-12: "**Steady rain.** Perception checks have disadvantage, and lighting a fire takes a DC {10 + tier} Survival check."
  13: "**Fog** for {d4 + 1} hours. You see nothing beyond 30 ft., and hear a good deal."
  14: "**Gale.** Ranged weapon attacks have disadvantage, open flames go out and anything that flies is grounded."
  15: "**Heat.** Drink double water today, or make a DC {10 + tier} Constitution save against a level of exhaustion."
  16: "**Bitter cold.** Shallow water freezes hard enough to cross. A night with no fire gives no benefit of rest."
  17: "**Cloudburst.** Fords are impassable until tomorrow, and a collapsing bank uncovers {roll items/mundane | a mundane item}."
  18: "**Thunderstorm.** Shelter for {d4} hour(s), or press on and roll a d20: on a 1, lightning deals you {dice (tier * 2)d6} damage."
  19: "**Dead calm.** Sound carries for a mile. Stealth checks have disadvantage, yours and theirs."
  20: "**A perfect day.** Cover one extra hex, or take your ease and gain inspiration."
