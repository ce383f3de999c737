title: Leaving Tier 3
about: Where the next door leads from a private room; the tier changes 70% of the time.
dice: d10
rows:
  1-3: "{link castle/tier-3 | On to another private room (tier 3)}"
  4-10: "{d4: 1-2 {link castle/tier-1 | On to the state rooms (tier 1)} | 3-4 {link castle/tier-2 | On to the working rooms (tier 2)}}"
