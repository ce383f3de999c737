title: Small Castle State Rooms
about: Roll for each new part of tier 1 in a castle of size 1, or choose one that is always there.
dice: d4
marks: reroll
rows:
  1-2:
    text: "**Trophy passage.** The heads get larger as you go, and the last plaque is waiting. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [rack, pillars]
  3-4:
    text: "**Oratory.** There is room for one to kneel, and the cushion crackles with hidden letters. {link castle/tier-1 | Go on}"
    tags: [altar, benches]
picks:
  Always here:
    - text: "**Antechamber.** Of the cloaks on the pegs, one is wet through. {link castle/tier-1 | Go on}"
      tags: [antechamber, rack, benches]
    - text: "**Banquet hall,** which is also the throne room. A bucket stands under a leak beside the only chair with arms. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [banquet hall, large, table, hearth]
