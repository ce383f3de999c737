title: Cavern Entrances
about: How a natural cave system begins.
dice: d6
rows:
  1-2:
    text: "**Cave** in a low hill, with a tunnel at the back. {10%: {roll fights/encounter, place = dungeon | a fight}} {15%: {roll clues/dungeon | a clue}} {link cavern/tunnel | Take the tunnel}"
    tags: [cave]
  3-4:
    text: "**Sinkhole,** with a chamber at the bottom. {link cavern/chamber | Climb down}"
    tags: [sinkhole]
  5-6:
    text: "**Tunnel,** burrowing straight in from the daylight. {link cavern/tunnel | Follow it}"
    tags: [tunnel]
