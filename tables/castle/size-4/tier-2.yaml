title: Very Large Castle Working Rooms
about: Roll for each new part of tier 2 in a castle of size 4, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1:
    text: "**Chancery.** Blank warrants lie in a tray, already sealed. {link castle/tier-2 | Go on}"
    tags: [desk, shelves]
  2:
    text: "**Furnace room.** Crawlways carry heat under every floor, and the thing in the firebox would like a word. {link castle/tier-2 | Go on}"
    tags: [hearth, crates]
  3:
    text: "**Arsenal.** A rack of {d4 + 1} flasks of alchemist's fire stands rather near the edge of its shelf. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [rack, crates]
  4:
    text: "**Listening room.** Brass tubes come in from all over the keep. Unstop one for {link people/rumour | a rumour}. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-2}"
    tags: [desk, shelves]
  5:
    text: "**Deep cells.** The oldest prisoner's door has no lock, and a carpet leads up to it. {roll castle/leave-2, -2}"
    tags: [cages]
  6:
    text: "**Vault.** Two keys, or two DC {16 + tier} checks with thieves' tools, open it on {link treasure/hoard | a hoard}. {75%: its door is a secret one} {roll castle/leave-2}"
    tags: [chest, crates]
picks:
  Always here:
    - text: "**Great kitchens.** Anyone carrying a tray can go anywhere from here. It adjoins the pantry and {link castle/tier-1 | the banquet hall (tier 1)}. {link castle/tier-2 | Go on}"
      tags: [to banquet hall, large, hearth, table, barrels]
    - text: "**Pantry.** It is the size of a street, and the spice cupboard has a better lock than the gate. {link castle/tier-2 | Go on}"
      tags: [table, shelves]
    - text: "**Undercroft.** A hoist rises from among the barrels to every floor of the keep. {link castle/tier-2 | Go on}"
      tags: [pillars, crates]
