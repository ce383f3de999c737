title: Likelihood
about: Decide how likely a yes is, and add this to the Oracle roll.
by: likelihood
rows:
  impossible: −8
  highly unlikely: −5
  unlikely: −3
  possible: "+0"
  likely: "+3"
  highly likely: "+5"
  a certainty: "+8"
