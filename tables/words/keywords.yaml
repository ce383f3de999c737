title: Three Keywords
about: Three different words to read together, when a yes or no is not enough.
rows:
  - "{roll 3 x words/keyword, different}"
