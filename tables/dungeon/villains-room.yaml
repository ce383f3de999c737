title: Villain's Room
about: In an adventure's lair, this is the last room. The villain is in it.
dice: d6
rows:
  - text: "**Audience hall.** Two rows of pillars lead 50 ft. to a chair built for someone else."
    tags: [wide 30, forward 50, pillars, throne]
  - text: "**Drained cistern.** One pool is left in the middle of a round floor, 50 ft. across."
    tags: [wide 50, forward 50, round, pool, crates]
  - text: "**Counting room.** Everything that was taken lies sorted along the walls of this 40 ft. vault."
    tags: [wide 40, forward 40, shelves, chest, table]
  - text: "**Defaced shrine.** A new sign has been cut into the floor, 40 ft. from wall to wall."
    tags: [wide 40, forward 40, octagon, altar, sigil]
  - text: "**Pens.** Cages line a 30 × 50 ft. gallery, with a pit for what is left over."
    tags: [wide 30, forward 50, cages, pit]
  - text: "**Forge floor.** A fire as wide as a cart lights this 40 ft. workshop."
    tags: [wide 40, forward 40, fire, anvil, rack]
