title: Rooms per Level
about: How many rooms each floor of the keep has, so that you know when you have seen them all.
steps:
  Basement: "{castle_size x d6 as castle_rooms}"
  Ground floor: "{castle_size x d8 as castle_rooms}"
  First upper floor: "{castle_size x d4 as castle_rooms}"
  Second upper floor: "{castle_size x d3 as castle_rooms}"
  Third upper floor: "{castle_size x d2 as castle_rooms}"
