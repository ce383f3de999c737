title: The Bailey
about: The next place that you come to between the outer wall and the keep, for a castle of this size.
by: castle_size
rows:
  1: "{roll castle/size-1/bailey}"
  2: "{roll castle/size-2/bailey}"
  3: "{roll castle/size-3/bailey}"
  4: "{roll castle/size-4/bailey}"
