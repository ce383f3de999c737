title: A Spot Nearby
about: Where a scene is set, in the country that you are crossing.
by: environment
rows:
  aquatic: on an islet
  coastal: above the tideline
  desert: among the dunes
  dungeon: in a side chamber
  forest: in a clearing
  grassland: on the open plain
  hill: on a hilltop
  mountain: below a crag
  swamp: among the reeds
  urban: on waste ground
