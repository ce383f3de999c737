title: Private Rooms (Tier 3)
about: The next of the rooms where the household lives, for a castle of this size.
by: castle_size
rows:
  1: "{roll castle/size-1/tier-3}"
  2: "{roll castle/size-2/tier-3}"
  3: "{roll castle/size-3/tier-3}"
  4: "{roll castle/size-4/tier-3}"
