title: Small Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 1, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1-2:
    text: "**Solar.** A half-worked embroidery shows this castle in flames. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [hearth, rug]
  3-4:
    text: "**Children's loft.** A peephole by the bed looks down on the high table. {link castle/tier-3 | Go on}"
    tags: [beds, chest]
  5-6:
    text: "**Sickroom.** The medicine has been poured, dose by dose, into a dead fern. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [beds, chest]
picks:
  Always here:
    - text: "**Master bedroom.** One leg of the bed stands on a box that holds {link treasure/individual | the family's savings}. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
      tags: [beds, rug, chest]
    - text: "**Servants' corner.** A bundle is packed and ready behind the curtain. {link castle/tier-3 | Go on}"
      tags: [beds, chest]
    - text: "**Latrine.** The chute drops outside the wall, and would pass someone Small. {link castle/tier-3 | Go on}"
      tags: [benches]
