title: Room Tile
about: Sizes are in squares. Use the nearest tile that you own, or draw it. Rows 9 to 20 are feature rooms.
dice: d20
rows:
  1-2: A bare cell, 3 × 3.
  3-5: A guardroom, 4 × 4.
  6-7: A long hall, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}.
  8: A great hall, 8 × 8.
  9: A cistern, 6 × 6. The middle four squares are a pit of black water.
  10: A pillared nave, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. A pillar stands at every second square of each side.
  11: A forge, 4 × 4. Melee hits made from a corner square deal 5 more damage, as fire.
  12: A fallen library, 6 × 6. Every square beside a wall is difficult terrain.
  13: A chapel, 4 × 6, joined by {roll mini-quests/orientation | an Orientation roll}. Figures at the far wall gain +2 on saves.
  14: A mushroom farm, 6 × 6. Spores hide anything more than 3 squares away.
  15: A bell loft, 4 × 4. The first attack to miss here rings the bell, and every monster in play becomes Aware.
  16: An ossuary, 4 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. Undead gain +2 AC among the bones.
  17: A feast hall, 8 × 8. A long table down the middle gives cover, and +1 to attack from on top.
  18: An ice store, 5 × 5. Nobody can charge, and a figure that is hit slides back one square.
  19: A spring, 3 × 3. The first figure to end its turn in the middle heals 10 HP, friend or foe.
  20: A throne room, 8 × 8. Whoever holds the far wall's middle square adds 2 to their side's morale saves.
