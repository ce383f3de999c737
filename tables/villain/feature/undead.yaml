title: Undead Villain Features
about: What death has left on this villain.
dice: d12
rows:
  - "Still drips from the drowning, and leaves small crabs behind."
  - "Wears a wax face, replaced whenever the room is warm."
  - "The burial coins are still on its eyes."
  - "Draws breath only to speak, and the candles lean in."
  - "Has been reassembled with someone else's legs."
  - "Wears the noose as a neatly tied cravat."
  - "Its hair has kept growing, and fills the corridor behind."
  - "A live linnet sings in its ribcage."
  - "Is followed by its own mourners, who are not allowed to stop."
  - "Speaks the slang of three centuries ago."
  - "Carries its organs in labelled jars, and one is missing."
  - "Clocks run backwards while it is in the room."
