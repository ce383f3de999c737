title: Skill Check Likelihood
about: With no DC to beat, make the check anyway. Its total sets the likelihood for asking the Oracle "Did it work?"
by: check
variables:
  check: { label: Check total, range: 1-40, default: 12 }
columns: [Likelihood, Modifier]
rows:
  1-2: [Impossible, −8]
  3-6: [Highly unlikely, −5]
  7-10: [Unlikely, −3]
  11-13: [Possible, "+0"]
  14-16: [Likely, "+3"]
  17-19: [Highly likely, "+5"]
  20+: [A certainty, "+8"]
