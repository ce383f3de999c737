title: Small Castle Working Rooms
about: Roll for each new part of tier 2 in a castle of size 1, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1-2:
    text: "**Weapon store.** The spears at the front are real. The rest are painted broom handles. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [rack, crates]
  3-4:
    text: "**Buttery.** One cask sounds dry, and has hinges. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2, -2}"
    tags: [barrels]
  5-6:
    text: "**Wash-house.** A shirt has been left to soak, with a slit under the left arm. {roll castle/leave-2}"
    tags: [hearth, table]
picks:
  Always here:
    - text: "**Kitchen.** The spit is turned by a dog wheel, whose tunnel runs through the wall. It adjoins the pantry and {link castle/tier-1 | the banquet hall (tier 1)}. {link castle/tier-2 | Go on}"
      tags: [to banquet hall, hearth, table]
    - text: "**Pantry.** There is food for {d4 + 1} days, spread out to look like more. {link castle/tier-2 | Go on}"
      tags: [table, shelves]
