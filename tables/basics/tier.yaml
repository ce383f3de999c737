title: Tier
about: Many DCs and damage rolls add your tier, so the same table keeps its bite at any level.
by: level
rows:
  1-4: Tier 1
  5-10: Tier 2
  11-16: Tier 3
  17-20: Tier 4
