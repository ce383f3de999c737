title: Number of Districts
about: How many districts a settlement has, how big they are, and which are always there.
by: settlement_size
rows:
  encampment: "No districts, only water, a cookfire and somewhere to sleep.{set district_count = 0}"
  hamlet:
    text: "**3 districts,** half a block each: Commodities, Hospitality and Residential.{set district_count = 3}"
    tags: [blocks 1, commodities, hospitality, residential]
  village:
    text: "**{2 + d3 as district_count} districts,** a block each, and more for homes. They include Commodities, Hospitality and Residential."
    tags: [blocks 1, commodities, hospitality, residential]
  town:
    text: "**{5 + d8 as district_count} districts,** each of 2 blocks or more. They include Artisan, Commodities, Government, Hospitality, Military and Residential."
    tags: [blocks 2, artisan, commodities, government, hospitality, military, residential]
  city:
    text: "**{13 + d11 as district_count} districts,** each of 3 blocks or more. All fourteen kinds are here."
    tags: [blocks 3, adventurers, arcane, artisan, commerce, commodities, divine, entertainment, government, hospitality, military, services, scribes, smiths, residential]
  metropolis:
    text: "**{24 + d12 as district_count} districts,** each of 4 blocks or more. All fourteen kinds are here."
    tags: [blocks 4, adventurers, arcane, artisan, commerce, commodities, divine, entertainment, government, hospitality, military, services, scribes, smiths, residential]
