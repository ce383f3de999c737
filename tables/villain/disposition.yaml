title: Villain Dispositions
about: How the villain behaves, face to face. Roll once or twice.
dice: d12
rows:
  - "**Parental.** Is disappointed in you, and punishes for your own good."
  - "**Harried.** Behind schedule, let down by staff, and now you."
  - "**Theatrical.** Will delay a killing until there is an audience."
  - "**Frightened.** Strikes first, and sees plots in every kindness."
  - "**Curious.** Asks how much that hurt, and notes the answer."
  - "**Wronged.** Recites each injury, with dates, and expects your sympathy."
  - "**Hearty.** Slaps backs, stands drinks and breaks fingers in one mood."
  - "**Devout.** Prays for each victim by name, beforehand."
  - "**Bored.** Will risk the whole plan for a surprise."
  - "**Mercantile.** Opens every fight with an offer, and lowers it each round."
  - "**Needy.** Must be liked, and turns savage at a yawn."
  - "**Patient.** Gives ground readily, having planned to outlive you."
