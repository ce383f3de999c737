title: Medium Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 2, or choose one that is always there.
dice: d8
marks: reroll
rows:
  1-2: "**Guest room.** The last guest left a prayer for rescue inside the shutter. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
  3-4: "**Nursery.** Twin cradles stand here, and one has an iron horseshoe nailed over it. {link castle/tier-3 | Go on}"
  5-6: "**Study.** The blotter can be read in a mirror: {link clues/dungeon | a clue}. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
  7-8: "**Linen room.** Enough clean livery is folded here to dress you as a servant. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
picks:
  Always here:
    - "**Great bedchamber.** The bed is for show. Someone sleeps beneath it, with a knife. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    - "**Servants' attic.** A list on a rafter says which of the family never to be alone with. {link castle/tier-3 | Go on}"
    - "**Latrine.** Torn-up letters are provided, and {link people/rumour | make good reading}. {link castle/tier-3 | Go on}"
