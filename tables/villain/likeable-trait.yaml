title: Likeable Villain Traits
about: The thing that makes this villain harder to hate.
dice: d12
rows:
  - "Pays pensions to the families of fallen minions."
  - "Laughs helplessly at a good joke, even at their own expense."
  - "Carries a blind old dog up the stairs each night."
  - "Sends a healer to any enemy who fought well."
  - "Has never told a lie, and it has cost them dearly."
  - "Writes home weekly, pretending to be a clerk."
  - "Promotes the overlooked, and is usually right about them."
  - "Sings beautifully when they think nobody is near."
  - "Once saved this town, and has never mentioned it."
  - "Lets the children leave first."
  - "Admits mistakes at once, and never blames the messenger."
  - "Grows terrible marrows, and enters them in the show under a false name."
