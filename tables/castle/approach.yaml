title: Approaching a Castle
about: All that you can learn from outside the walls, including the size that the room tables go by.
steps:
  Location: "{roll castle/location}"
  Size: "{roll castle/size-seen | Roll a size}"
  Condition: "{roll castle/condition}"
  Towers: "The keep has {d4 + castle_size as castle_towers}."
  Entrance: "Cross {link castle/bailey | the bailey} to reach the keep. {roll castle/entrance}"
