title: Working Rooms (Tier 2)
about: The next of the rooms that keep the castle running, for a castle of this size.
by: castle_size
rows:
  1: "{roll castle/size-1/tier-2}"
  2: "{roll castle/size-2/tier-2}"
  3: "{roll castle/size-3/tier-2}"
  4: "{roll castle/size-4/tier-2}"
