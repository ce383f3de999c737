title: Small Castle State Rooms
about: Roll for each new part of tier 1 in a castle of size 1, or choose one that is always there.
dice: d4
marks: reroll
rows:
  1-2: "**Trophy passage.** The heads get larger as you go, and the last plaque is waiting. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
  3-4: "**Oratory.** There is room for one to kneel, and the cushion crackles with hidden letters. {link castle/tier-1 | Go on}"
picks:
  Always here:
    - text: "**Antechamber.** Of the cloaks on the pegs, one is wet through. {link castle/tier-1 | Go on}"
      tags: [antechamber]
    - text: "**Banquet hall,** which is also the throne room. A bucket stands under a leak beside the only chair with arms. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [banquet hall]
