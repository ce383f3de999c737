title: Large Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 3, or choose one that is always there.
dice: d10
marks: reroll
rows:
  1-2:
    text: "**Heir's chamber.** A bolster lies in the bed, wearing a nightcap. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [beds, rug, chest]
  3-4:
    text: "**Dressing room.** Mourning clothes have been delivered, though nobody has died. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [chest, shelves]
  5-6:
    text: "**Schoolroom.** A child's essay, My Secret Way to the Kitchens, has been marked down for spelling. {link castle/tier-3 | Go on}"
    tags: [desk, benches]
  7-8:
    text: "**Bathing room.** Steam brings up words that a finger wrote on the glass. {link castle/tier-3 | Go on}"
    tags: [pool]
  9-10:
    text: "**Chaplain's cell.** The holy symbol on the wall has a different one on its back. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [beds, desk]
picks:
  Always here:
    - text: "**Lord's apartments.** Two bedrooms share a door, with a wardrobe pushed against each side. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
      tags: [beds, rug, chest]
    - text: "**Servants' dormitory.** Labelled bells line the wall. One is for a room bricked up years ago, and it is swaying. {link castle/tier-3 | Go on}"
      tags: [beds, chest]
    - text: "**Latrines.** Four seats share a shaft, which carries voices from the floor above. {link castle/tier-3 | Go on}"
      tags: [benches]
