title: Very Large Castle State Rooms
about: Roll for each new part of tier 1 in a castle of size 4, or choose one that is always there.
dice: d10
marks: reroll
rows:
  1-2:
    text: "**Ballroom.** Dust sheets cover everything but one pair of worn slippers. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1, -2}"
    tags: [large, pillars, rug]
  3-4:
    text: "**Hall of ancestors.** Stone monarchs line it, and the newest is hollow, with eyeholes. {50%: {roll castle/hall-stairs | stairs, up to tier 2 or down to tier 3}} {roll castle/leave-1, -2}"
    tags: [large, statue, pillars]
  5-6:
    text: "**Winter garden.** Lemon trees grow under glass, and one pot has been dug over in a hurry. {link castle/tier-1 | Go on}"
    tags: [trees, reeds]
  7-8:
    text: "**Tribute room.** Gifts from abroad stand on show. The big bronze horse has not been searched. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [chest, crates]
  9-10:
    text: "**Theatre.** The props for the next masque include a mask of the ruler, with its eyes put out. A trap drops from the stage. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [large, benches]
picks:
  Always here:
    - text: "**Antechamber.** A herald's list ranks all who are expected, and you are on it. {link castle/tier-1 | Go on}"
      tags: [antechamber, rack, benches]
    - text: "**Throne room.** Nine steps lead up to the seat. On the top three, no spell works. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [large, throne, pillars]
    - text: "**Banquet hall.** A sugar model of the castle fills the table, correct down to the secret doors. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1, -2}"
      tags: [banquet hall, large, table, hearth]
