title: The Way There
about: How far the lair is, in hexes of a Realm Crawl, and how you find it.
steps:
  Distance: "{d3 + 1} hexes to the {roll adventure/heading | rolled heading}."
  Trail: "{roll adventure/trail}"
