title: Medium Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 2, or choose one that is always there.
dice: d8
marks: reroll
rows:
  1-2:
    text: "**Guest room.** The last guest left a prayer for rescue inside the shutter. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [beds, chest]
  3-4:
    text: "**Nursery.** Twin cradles stand here, and one has an iron horseshoe nailed over it. {link castle/tier-3 | Go on}"
    tags: [beds, chest]
  5-6:
    text: "**Study.** The blotter can be read in a mirror: {link clues/dungeon | a clue}. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [desk, shelves]
  7-8:
    text: "**Linen room.** Enough clean livery is folded here to dress you as a servant. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [chest, shelves]
picks:
  Always here:
    - text: "**Great bedchamber.** The bed is for show. Someone sleeps beneath it, with a knife. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
      tags: [beds, rug, chest]
    - text: "**Servants' attic.** A list on a rafter says which of the family never to be alone with. {link castle/tier-3 | Go on}"
      tags: [beds, chest]
    - text: "**Latrine.** Torn-up letters are provided, and {link people/rumour | make good reading}. {link castle/tier-3 | Go on}"
      tags: [benches]
