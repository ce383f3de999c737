title: Standard or Special Area
about: Roll when nothing in the story tells you whether a hex or room matters.
dice: d6
rows:
  1-4: "**Standard.**{if place = dungeon: {set area = standard room} | {set area = standard wilderness}}"
  5-6: "**Special.**{if place = dungeon: {set area = special room} | {set area = special wilderness}}"
