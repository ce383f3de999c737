title: Oracle
about: Ask a question that yes or no can answer, judge how likely a yes is, and roll.
dice: d20
likelihood: oracle/likelihood
rows:
  1-2: "**No, and…** it goes further than you asked."
  3-7: "**No.**"
  8-9: "**No, but…** something softens it."
  10: "**Maybe.** Settle it with a skill check, or ask again."
  11-12: "**Yes, but…** there is a catch."
  13-18: "**Yes.**"
  19-20: "**Yes, and…** it goes further than you asked."
