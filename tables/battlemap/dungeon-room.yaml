title: Battlemap Rooms
about: Roll for each room of a dungeon map, and draw what it names. Roll again on a repeat.
dice: d20
rows:
  - text: "**Barracks.** Bunks line the walls, and one is still warm. The table tips over for cover."
    tags: [beds, table, chest]
  - text: "**Chapel.** The pews have been turned to face away from the altar."
    tags: [benches, altar, octagon]
  - text: "**Cistern.** Water stands knee deep between the pillars, and ripples give away anything that wades."
    tags: [pillars, pool]
  - text: "**Storeroom.** Crates are stacked head high, and a shove topples them. Two barrels hold lamp oil."
    tags: [crates, barrels]
  - text: "**Crypt.** The tomb lids slide. One has been slid from inside."
    tags: [coffins, bones, statue]
  - text: "**Forge.** The hearth is lit, and the blade on the anvil is half made."
    tags: [hearth, anvil, rack, barrels]
  - text: "**Library.** The shelves are top-heavy, and would go down in a row. The desk has a book open at a plan of this place."
    tags: [shelves, desk, rug]
  - text: "**Gaol.** The cages lock when slammed. The keys hang just past the edge of the pit."
    tags: [cages, pit]
  - text: "**Well room.** Sound carries up the shaft from somewhere else on the map."
    tags: [well, barrels, round]
  - text: "**Mess hall.** A meal is on the tables, and a cauldron of it is boiling over the fire."
    tags: [table, hearth, barrels]
  - text: "**Fallen hall.** Half the roof is on the floor. The pillars that remain creak when struck."
    tags: [pillars, rubble]
  - text: "**Armoury.** Spears stand ready in racks. The crates hold bolts, but no crossbows."
    tags: [rack, crates]
  - text: "**Summoning room.** The chalk circle is whole but for a gap the width of a boot."
    tags: [sigil, shelves, round]
  - text: "**Spider loft.** Webs choke the corners, and burn in a round. Something your size hangs wrapped in one."
    tags: [webs, bones]
  - text: "**Guard post.** A brazier lights the middle and leaves the walls dark. Kick it over, and it lights nothing."
    tags: [fire, rack, beds, octagon]
  - text: "**Fighting pit.** Benches overlook a 10 ft. drop, with a rope ladder pulled up out of reach."
    tags: [pit, benches, octagon]
  - text: "**Gallery.** A statue points at the floor, where one flagstone has no mortar."
    tags: [statue, pillars]
  - text: "**Mushroom cellar.** Beds of pale caps squeak underfoot. Someone has been picking only the red ones."
    tags: [mushrooms, barrels]
  - text: "**Boiler room.** Steam jets from the floor, and the valve wheel lies on a crate."
    tags: [vent, crates]
  - text: "**Diggings.** Somebody is tunnelling out. Their cart is full, and stands on a slope."
    tags: [cart, rubble, rough]
