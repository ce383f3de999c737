title: Large Castle Working Rooms
about: Roll for each new part of tier 2 in a castle of size 3, or choose one that is always there.
dice: d10
marks: reroll
rows:
  1-2:
    text: "**Treasury.** It holds {link treasure/hoard | a hoard}, and {link traps/dungeon | a trap} for anyone who steps where the dust is. {75%: its door is a secret one} {roll castle/leave-2}"
    tags: [chest, crates]
  3-4:
    text: "**Stillroom.** Among the cordials stands a *potion of healing*, and beside it a very good imitation. {link castle/tier-2 | Go on}"
    tags: [table, shelves]
  5-6:
    text: "**Armoury.** A new suit of plate has been made for someone with a tail. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [rack, crates]
  7-8:
    text: "**Muniment room.** The charter that grants this castle has been scraped and rewritten at the name. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [desk, shelves]
  9-10:
    text: "**Wine cellar.** Cobwebs cover every bottle but one, which is fixed to a lever. {roll castle/leave-2, -2}"
    tags: [barrels]
picks:
  Always here:
    - text: "**Kitchens.** Of the three great hearths one is never lit, and has rungs up the flue. It adjoins the pantry and {link castle/tier-1 | the banquet hall (tier 1)}. {link castle/tier-2 | Go on}"
      tags: [to banquet hall, hearth, table]
    - text: "**Pantry.** The taster's stool stands by the door, with five names carved under the seat. {link castle/tier-2 | Go on}"
      tags: [table, shelves]
    - text: "**Siege store.** Water seeps up between the flags, in time with a faint digging. {link castle/tier-2 | Go on}"
      tags: [rack, crates]
