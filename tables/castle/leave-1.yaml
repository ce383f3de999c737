title: Leaving Tier 1
about: Where the next door leads from a state room; the tier changes 70% of the time, or 50% at −2.
dice: d10
rows:
  1-3: "{link castle/tier-1 | On to another state room (tier 1)}"
  4-10: "{link castle/tier-2 | On to the working rooms (tier 2)}"
