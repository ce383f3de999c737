title: Wilderness Fights
about: Fights run a little harder on a Realm Crawl than elsewhere.
by: realm_crawl
rows:
  "no": "{roll fights/encounter, place = wilderness}"
  "yes": "{roll realm/fight}"
