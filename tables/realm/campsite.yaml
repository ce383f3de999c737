title: Finding a Campsite
about: Make this Survival check before you rest in the wild, and note by how much you beat it.
by: environment
rows:
  forest:
    text: "**DC 6.** Look for a fallen trunk to put your back against."
    tags: [dc 6]
  hill:
    text: "**DC 6.** Look for a fold below the skyline."
    tags: [dc 6]
  grassland:
    text: "**DC 7.** Look for a dip deep enough to hide a fire."
    tags: [dc 7]
  coastal, aquatic:
    text: "**DC 8.** Look for dry sand above the weed, or a sheltered mooring."
    tags: [dc 8]
  desert:
    text: "**DC 8.** Look for rock that holds the day's warmth."
    tags: [dc 8]
  dungeon, urban:
    text: "**DC 12,** underground or in any structure. Look for a corner with two ways out."
    tags: [dc 12]
  mountain:
    text: "**DC 14,** and the same on ice. Look for a ledge with nothing loose above it."
    tags: [dc 14]
  swamp:
    text: "**DC 14.** Look for a hummock that nothing else sleeps on."
    tags: [dc 14]
