title: Castle Size from Afar
about: Keeps the size roll in step with a castle that you already know to be small or large.
by: castle_seen
rows:
  any: "{roll castle/size}"
  small: "{roll castle/size, with d2}"
  large: "{roll castle/size, with d2 + 2}"
