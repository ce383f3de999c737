title: Insight
about: What a sudden understanding is worth.
dice: d6
rows:
  1-2:
    text: You see how it all fits. Gain inspiration.
    tags: [inspiration]
  3-4:
    text: A detail falls into place. Gain 1 Clue Point.
    tags: [clue]
  5-6: "You know where you would have hidden it. {roll treasure/individual}"
