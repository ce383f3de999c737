title: Alternate Likelihood
about: The gentler scale that goes with the Alternate Oracle.
by: likelihood
rows:
  impossible: −6
  highly unlikely: −3
  unlikely: −2
  possible: "+0"
  likely: "+3"
  highly likely: "+5"
  a certainty: "+7"
