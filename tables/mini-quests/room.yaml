title: Room Tile
about: Sizes are in squares. Use the nearest tile that you own, or draw it. Rows 9 to 20 are feature rooms.
dice: d20
rows:
  1-2:
    text: A bare cell, 3 × 3.
    tags: [wide 3, long 3]
  3-5:
    text: A guardroom, 4 × 4.
    tags: [wide 4, long 4]
  6-7:
    text: A long hall, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}.
    tags: [wide 4, long 8]
  8:
    text: A great hall, 8 × 8.
    tags: [wide 8, long 8]
  9:
    text: A cistern, 6 × 6. The middle four squares are a pit of black water.
    tags: [wide 6, long 6, pit]
  10:
    text: A pillared nave, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. A pillar stands at every second square of each side.
    tags: [wide 4, long 8, pillars]
  11:
    text: A forge, 4 × 4. Melee hits made from a corner square deal 5 more damage, as fire.
    tags: [wide 4, long 4, anvil, hearth]
  12:
    text: A fallen library, 6 × 6. Every square beside a wall is difficult terrain.
    tags: [wide 6, long 6, shelves, rubble]
  13:
    text: A chapel, 4 × 6, joined by {roll mini-quests/orientation | an Orientation roll}. Figures at the far wall gain +2 on saves.
    tags: [wide 4, long 6, altar]
  14:
    text: A mushroom farm, 6 × 6. Spores hide anything more than 3 squares away.
    tags: [wide 6, long 6, mushrooms]
  15:
    text: A bell loft, 4 × 4. The first attack to miss here rings the bell, and every monster in play becomes Aware.
    tags: [wide 4, long 4]
  16:
    text: An ossuary, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. Undead gain +2 AC among the bones.
    tags: [wide 4, long 8, bones]
  17:
    text: A feast hall, 8 × 8. A long table down the middle gives cover, and +1 to attack from on top.
    tags: [wide 8, long 8, table]
  18:
    text: An ice store, 5 × 5. Nobody can charge, and a figure that is hit slides back one square.
    tags: [wide 5, long 5, crystals]
  19:
    text: A spring, 3 × 3. The first figure to end its turn in the middle heals 10 HP, friend or foe.
    tags: [wide 3, long 3, well]
  20:
    text: A throne room, 8 × 8. Whoever holds the far wall's middle square adds 2 to their side's morale saves.
    tags: [wide 8, long 8, throne]
