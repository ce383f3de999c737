title: Large Castle State Rooms
about: Roll for each new part of tier 1 in a castle of size 3, or choose one that is always there.
dice: d8
marks: reroll
rows:
  1-2:
    text: "**Council chamber.** Wooden armies stand on a map, and one is inside the walls. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [table, throne]
  3-4:
    text: "**Library.** The books are chained, and one chain has been bitten through. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1, -2}"
    tags: [desk, shelves]
  5-6:
    text: "**Hall of shields.** Each vassal's arms hang here, and three face the wall. {50%: {roll castle/hall-stairs | stairs, up to tier 2 or down to tier 3}} {roll castle/leave-1, -2}"
    tags: [rack, pillars]
  7-8:
    text: "**Music room.** The harp plays by itself whenever anyone nearby is invisible. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [rug, benches]
picks:
  Always here:
    - text: "**Antechamber.** The benches slope, so that petitioners can never quite rest. {link castle/tier-1 | Go on}"
      tags: [antechamber, rack, benches]
    - text: "**Throne room.** A lattice behind the throne hides a plainer chair, much more worn. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [large, throne, pillars]
    - text: "**Banquet hall.** The chandelier's rope is tied off within reach of the lowest seat. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1, -2}"
      tags: [banquet hall, large, table, hearth]
