title: The Nearest Shelter
about: Somewhere out of the weather, in the country that you are crossing.
by: environment
rows:
  aquatic: a sea cave
  coastal: a beached hulk
  desert: an empty tomb
  dungeon: an alcove
  forest: a hollow oak
  grassland: a turf hut
  hill: an open barrow
  mountain: a shallow cave
  swamp: a stilt hut
  urban: a derelict house
