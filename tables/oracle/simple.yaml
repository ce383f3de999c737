title: Simple Oracle
about: A plain yes or no, for when you want no strings attached.
dice: d20
likelihood: oracle/likelihood
rows:
  1-10: "**No.**"
  11-20: "**Yes.**"
