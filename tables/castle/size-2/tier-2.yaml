title: Medium Castle Working Rooms
about: Roll for each new part of tier 2 in a castle of size 2, or choose one that is always there.
dice: d8
marks: reroll
rows:
  1-2:
    text: "**Strongroom.** Under the rent rolls lies {link treasure/hoard | a hoard}, behind a DC {15 + tier} lock. {75%: its door is a secret one} {roll castle/leave-2}"
    tags: [chest, crates]
  3-4:
    text: "**Brewhouse.** The fumes are so thick that a minute here leaves you poisoned for ten. {roll castle/leave-2, -2}"
    tags: [barrels, fire]
  5-6:
    text: "**Steward's office.** There are two account books for the same year. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [desk, shelves]
  7-8:
    text: "**Guardroom.** The key board has one bare hook, marked only with a cross. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [beds, rack]
picks:
  Always here:
    - text: "**Kitchen.** A standing order on the wall calls for one raw meal a day, to be left on the stairs. It adjoins the pantry and {link castle/tier-1 | the banquet hall (tier 1)}. {link castle/tier-2 | Go on}"
      tags: [to banquet hall, hearth, table]
    - text: "**Pantry.** A hanging ham has a bite out of it, 8 ft. from the floor. {link castle/tier-2 | Go on}"
      tags: [table, shelves]
    - text: "**Storeroom.** Behind the spare trestles is a nest of blankets and a stub of candle. {link castle/tier-2 | Go on}"
      tags: [crates, barrels]
