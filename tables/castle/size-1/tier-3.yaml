title: Small Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 1, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1-2: "**Solar.** A half-worked embroidery shows this castle in flames. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
  3-4: "**Children's loft.** A peephole by the bed looks down on the high table. {link castle/tier-3 | Go on}"
  5-6: "**Sickroom.** The medicine has been poured, dose by dose, into a dead fern. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
picks:
  Always here:
    - "**Master bedroom.** One leg of the bed stands on a box that holds {link treasure/individual | the family's savings}. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    - "**Servants' corner.** A bundle is packed and ready behind the curtain. {link castle/tier-3 | Go on}"
    - "**Latrine.** The chute drops outside the wall, and would pass someone Small. {link castle/tier-3 | Go on}"
