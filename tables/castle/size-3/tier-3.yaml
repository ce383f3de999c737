title: Large Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 3, or choose one that is always there.
dice: d10
marks: reroll
rows:
  1-2: "**Heir's chamber.** A bolster lies in the bed, wearing a nightcap. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
  3-4: "**Dressing room.** Mourning clothes have been delivered, though nobody has died. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
  5-6: "**Schoolroom.** A child's essay, My Secret Way to the Kitchens, has been marked down for spelling. {link castle/tier-3 | Go on}"
  7-8: "**Bathing room.** Steam brings up words that a finger wrote on the glass. {link castle/tier-3 | Go on}"
  9-10: "**Chaplain's cell.** The holy symbol on the wall has a different one on its back. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
picks:
  Always here:
    - "**Lord's apartments.** Two bedrooms share a door, with a wardrobe pushed against each side. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    - "**Servants' dormitory.** Labelled bells line the wall. One is for a room bricked up years ago, and it is swaying. {link castle/tier-3 | Go on}"
    - "**Latrines.** Four seats share a shaft, which carries voices from the floor above. {link castle/tier-3 | Go on}"
