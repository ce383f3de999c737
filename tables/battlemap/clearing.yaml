title: Battlemap Clearings
about: Roll for each open space on an outdoor map, and draw what it names. Roll again on a repeat.
dice: d12
rows:
  - text: "**Cold camp.** The tents are slit at the back. Embers under the ash would catch again."
    tags: [tents, fire]
  - text: "**Stone ring.** One stone has been stood up again, upside down."
    tags: [stones, altar]
  - text: "**Waterhole.** The mud keeps every track. More lead in than out."
    tags: [pool, mud, reeds]
  - text: "**Wrecked cart.** Its load lies where it fell. The harness was unbuckled, not cut."
    tags: [cart, crates, barrels]
  - text: "**Ruined house.** Only the hearth and the posts stand. The chimney has a loose stone."
    tags: [pillars, rubble, hearth]
  - text: "**Boulder field.** The gaps are too tight for anything Large. Each rock is an easy 5 ft. climb."
    tags: [boulders, rubble]
  - text: "**Thorn brake.** One safe line winds through, marked with scraps of wool."
    tags: [thorns, log]
  - text: "**Burial ground.** The graves are weighted with slabs. One is dug and waiting."
    tags: [coffins, statue]
  - text: "**Sinkhole.** The ground has dropped 20 ft. A trunk lies near that would bridge it."
    tags: [hole, log]
  - text: "**Lone trees.** A lookout's platform is nailed up in one of them, with the ladder down."
    tags: [trees, reeds]
  - text: "**Wayside well.** The bucket is at the bottom, and too heavy to be water."
    tags: [well, trees]
  - text: "**Feeding ground.** Picked bones lie round a cage with its door tied open, and bait inside."
    tags: [bones, cages, boulders]
