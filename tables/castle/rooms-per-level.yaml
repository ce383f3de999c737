title: Rooms per Level
about: How many rooms each floor of the keep has, so that you know when you have seen them all.
steps:
  Basement: "{castle_size x d6}"
  Ground floor: "{castle_size x d8}"
  First upper floor: "{castle_size x d4}"
  Second upper floor: "{castle_size x d3}"
  Third upper floor: "{castle_size x d2}"
