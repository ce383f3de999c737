title: Castle Locations
about: Where the castle stands, and what that means for anyone who wants to get in.
dice: d10
rows:
  - "In a flooded quarry, where the stone barges still come and go unsearched."
  - "Under a vast overhang, dry in all weathers and open to anyone with 200 ft. of rope."
  - "On a shingle bank, where every footstep can be heard from the walls."
  - "Inside the ribs of a fallen colossus, whose hollow arm reaches the ground outside."
  - "At the foot of a glacier, which has pushed rubble almost to the battlements."
  - "Among salt pans, white and flat for miles. The glare blinds the sentries at sunset."
  - "Beneath a heronry, in tall elms. The birds rise at any stranger who comes by day."
  - "On a burning coal seam. No snow settles, and the smoke would hide an army."
  - "In one corner of a far larger ruin, whose drains it still uses."
  - "Behind sea dykes, lower than the tide. The whole garrison turns out for a leak."
