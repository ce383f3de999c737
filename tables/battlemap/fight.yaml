title: Fights by Crawl
about: Where a fight comes from in each kind of crawl.
by: crawl
rows:
  full: "{roll battlemap/standard-encounter}"
  simplified: "{roll fights/encounter}"
