title: Battlemap Last Rooms
about: Where the boss waits. Toss a coin between two rows, 1–2 for a fetch, 3–4 for a tyrant, 5–6 for a rescue and 7–8 for a clearing-out.
dice: d8
rows:
  - text: "**The hoard.** The prize is in the chest, on the far side of a pit."
    tags: [for 1, chest, pit, crates, statue]
  - text: "**The idol.** The prize lies on the altar, between two rows of stones. Lifting it takes both hands."
    tags: [for 1, altar, stones, fire, round]
  - text: "**The high seat.** Every way in is in full view of the seat. The pillars are your only cover."
    tags: [for 2, throne, pillars, rug]
  - text: "**The feast.** The tables stand between you and the seat, and the fire behind you throws your shadows ahead."
    tags: [for 2, throne, table, fire, barrels, octagon]
  - text: "**The cages.** The captive is in the cage furthest from you, and the boss has the key."
    tags: [for 3, cages, fire, rack]
  - text: "**The offering.** The captive is tied to the altar. Cutting them free takes an action."
    tags: [for 3, altar, sigil, stones, round]
  - text: "**The nest.** The brood has heaped its bones into a rampart, round a hole that they could flee down."
    tags: [for 4, bones, hole, boulders, rough]
  - text: "**The last stand.** All that they own is piled into a barricade, and some of it is lamp oil."
    tags: [for 4, crates, barrels, cart, fire]
