title: Realm Crawl Hexes
about: Throws the six d12s for a hex, with the Realm Crawl's harder fights and its Clue Points.
variables:
  realm_hex: { label: Hex, values: [standard, special] }
by: realm_hex
rows:
  standard: "{roll 6d12/elements, area = standard wilderness, realm_crawl = yes | The six elements, for standard wilderness}"
  special: "{roll 6d12/elements, area = special wilderness, realm_crawl = yes | The six elements, for special wilderness}"
