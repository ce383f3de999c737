title: Medium Castle State Rooms
about: Roll for each new part of tier 1 in a castle of size 2, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1-2:
    text: "**Portrait gallery.** The same servant stands at the back of every picture, for two hundred years. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [rug, statue]
  3-4:
    text: "**Chapel.** The founder's effigy has been robbed of its sword, and left an apology. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
    tags: [altar, benches]
  5-6:
    text: "**Manor court.** The next verdict is already written out, with a gap for the name. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1, -2}"
    tags: [throne, benches]
picks:
  Always here:
    - text: "**Antechamber.** Weapons are handed in here. The rack holds one that nobody came back for. {link castle/tier-1 | Go on}"
      tags: [antechamber, rack, benches]
    - text: "**Throne room.** The high seat is bolted down, just behind a square seam in the floor. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [large, throne, pillars]
    - text: "**Banquet hall.** Somebody has swapped two of the place cards. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-1}"
      tags: [banquet hall, large, table, hearth]
