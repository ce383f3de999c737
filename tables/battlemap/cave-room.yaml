title: Battlemap Caves
about: Roll for each chamber of a cave map, and draw what it names. Roll again on a repeat.
dice: d12
rows:
  - text: "**Stone teeth.** Stalagmites stand thick enough to stalk through. The thin ones snap off as clubs."
    tags: [stalagmites]
  - text: "**Black pools.** The water is shallow, and cold enough to hurt. A lantern lies on the bottom, still lit."
    tags: [pool, stalagmites]
  - text: "**Fungus garden.** The caps glow where they are trodden, and show everyone's tracks for a minute."
    tags: [mushrooms, pool]
  - text: "**The throat.** A shaft drops 20 ft. Its edge is wet, and a rope is tied round the nearest boulder."
    tags: [hole, boulders]
  - text: "**Den.** Bones crack underfoot, so nobody crosses quietly. The freshest are by the far wall."
    tags: [bones, boulders]
  - text: "**Geode.** Crystals throw one torch's light into every corner, and ring when anyone shouts."
    tags: [crystals, rubble]
  - text: "**Smugglers' camp.** The fire is banked and the crates are roped for carrying. They meant to leave tonight."
    tags: [fire, crates, tents]
  - text: "**Steam cave.** Each vent whistles a moment before it blows."
    tags: [vent, mud]
  - text: "**Rockfall.** Dust still hangs over the heap. Someone is tapping underneath."
    tags: [rubble, boulders]
  - text: "**Silk vault.** Threads run from the webs to every way out. Touch one, and they all tremble."
    tags: [webs, bones, stalagmites]
  - text: "**Painted shrine.** Ochre hunters circle a slab. The beast they face has been repainted many times, each time larger."
    tags: [altar, fire, stones]
  - text: "**Old working.** An ore cart waits by a half-dug seam, with its brake a single wedge."
    tags: [cart, crystals, rubble]
