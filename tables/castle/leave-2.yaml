title: Leaving Tier 2
about: Where the next door leads from a working room; the tier changes 70% of the time, or 50% at −2.
dice: d10
rows:
  1-3: "{link castle/tier-2 | On to another working room (tier 2)}"
  4-10: "{d4: 1-2 {link castle/tier-1 | On to the state rooms (tier 1)} | 3-4 {link castle/tier-3 | On to the private rooms (tier 3)}}"
