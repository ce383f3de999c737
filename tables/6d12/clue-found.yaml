title: Clues from the Clues Die
about: A clue for where you are, which on a Realm Crawl is also worth a Clue Point.
by: realm_crawl
rows:
  "no": "{roll clues/here}"
  "yes":
    text: "Gain 1 Clue Point. {roll clues/here}"
    tags: [clue]
