title: Villain Dispositions
about: How the villain behaves, face to face. Roll once or twice.
dice: d12
rows:
  - "**Hurried.** Gives you one minute, and goes on working through it."
  - "**Tender.** Dresses your wounds, and asks which of them hurts most."
  - "**Haggling.** Puts a price on everything, and opens with your life."
  - "**Homesick.** Will break off any threat for news of one small place."
  - "**Smouldering.** Speaks lower and lower, until something gets broken."
  - "**Recruiting.** Treats each blow that you land as proof of your promise."
  - "**Ceremonial.** Hears nothing that is not said kneeling, through a servant."
  - "**Sleepless.** Loses the thread, and strikes at things that you cannot see."
  - "**Prying.** Wants to know what you love, and remembers the answer."
  - "**Wronged.** Recites every injury, and demands that you take a side."
  - "**Reckless.** Turns their back on you, to see whether you dare."
  - "**Penitent.** Weeps for each victim by name, and has already learned yours."
