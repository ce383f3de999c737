title: Villain Motivations
about: What the villain is after. Roll twice for a tangled plot.
dice: d20
rows:
  - "To keep a dying daughter asleep, on years taken from other people."
  - "To silence the last six witnesses of one night's cowardice."
  - "To drag the sea back to a port that it abandoned."
  - "To make the realm speak a dead mother's language, and no other."
  - "To breed a successor, and test each attempt on a village."
  - "To empty the borderlands before something worse comes to feed there."
  - "To be hunted, at last, by someone good enough."
  - "To put a god on trial for a famine."
  - "To own every ford, pass and bridge between two armies."
  - "To work off a ransom that is reckoned in other people's eyes."
  - "To recover a stolen voice, from whichever throat now holds it."
  - "To build a tomb so great that death will be ashamed to come."
  - "To end magic, one teacher at a time."
  - "To finish a war that was signed away on the eve of victory."
  - "To dig out a lover who lies pinned beneath a living city."
  - "To be exiled no longer, even if the border has to be moved."
  - "To pass a curse to a stranger, who must accept it freely."
  - "To learn what the dying see, by questioning enough of them."
  - "To keep ten thousand followers fed for one more winter."
  - "To make one perfect summer day repeat for ever."
