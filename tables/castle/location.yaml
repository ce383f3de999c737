title: Castle Locations
about: Where the castle stands, and what that means for anyone who wants to get in.
dice: d10
rows:
  - Astride the road, which runs in at one gate and out at the other.
  - On a tidal rock, with a causeway that is dry for two hours in twelve.
  - Inside the ring of a far older fort, whose ditches would hide an army.
  - Under an overhang, where no rain has ever fallen on it and a rope could reach the roof.
  - On the piers of a giants' bridge, with the drains emptying straight down.
  - Above a worked-out mine, and leaning a little more each year.
  - Among orchards that have been allowed to grow right up to the walls.
  - Facing the burnt shell of its twin, one bowshot away.
  - On top of a dam, with its hand on the water of six villages.
  - In a crater, so that you arrive looking down on the sentries.
