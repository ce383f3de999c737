title: Alternate Oracle
about: An oracle that interrupts. On a natural 1 or 20, drop the question and deal with what happens.
dice: d20
likelihood: oracle/alternate-likelihood
rows:
  natural 1: "**Interrupt: a fight.** {roll fights/encounter}"
  1-3: "**No, and…** it goes further than you asked."
  4-7: "**No.**"
  8-9: "**No, but…** something softens it."
  10: "**Maybe.** Settle it with a skill check, or ask again."
  11-12: "**Yes, but…** there is a catch."
  13-17: "**Yes.**"
  18-20: "**Yes, and…** it goes further than you asked."
  natural 20: "**Interrupt: an event.** {roll encounters/here}"
