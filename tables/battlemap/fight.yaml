title: Battlemap Fight
about: Where a fight comes from in each kind of crawl.
by: crawl
rows:
  full: "{roll battlemap/standard-encounter}"
  simplified: Roll a combat encounter.
