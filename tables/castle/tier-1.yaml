title: State Rooms (Tier 1)
about: The next of the rooms where the castle receives its guests, for a castle of this size.
by: castle_size
rows:
  1: "{roll castle/size-1/tier-1}"
  2: "{roll castle/size-2/tier-1}"
  3: "{roll castle/size-3/tier-1}"
  4: "{roll castle/size-4/tier-1}"
