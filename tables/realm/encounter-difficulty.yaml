title: Realm Encounter Difficulty
about: How hard a fight is on a Realm Crawl.
dice: d20
rows:
  1-8: "Easy{set difficulty = easy}"
  9-14: "Medium{set difficulty = medium}"
  15-18: "Hard{set difficulty = hard}"
  19-20: "Deadly{set difficulty = deadly}"
