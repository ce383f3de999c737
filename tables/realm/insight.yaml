title: Realm Insight
about: What a moment of understanding on the road is worth.
dice: d6
rows:
  1-2:
    text: Gain inspiration.
    tags: [inspiration]
  3-4:
    text: Gain 1 Clue Point.
    tags: [clue]
  5-6: "You work out where something was hidden, by the highest CR in your last fight. {roll treasure/individual}"
