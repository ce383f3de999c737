title: Realm Fights
about: A whole fight on a Realm Crawl, fit for your party and the terrain.
steps:
  Difficulty: "{roll realm/encounter-difficulty}"
  Foes: "{roll realm/foes, place = wilderness | Roll a fight of that difficulty}"
