title: Corridor Tile
about: Sizes are in squares. Use the nearest tile that you own, or draw it.
dice: d12
rows:
  1-2:
    text: A landing, 2 × 2.
    tags: [wide 2, long 2]
  3-5:
    text: A short passage, 2 × 4, joined by {roll mini-quests/orientation | an Orientation roll}.
    tags: [wide 2, long 4]
  6-7:
    text: A long passage, 2 × 8, joined by {roll mini-quests/orientation | an Orientation roll}.
    tags: [wide 2, long 8]
  8:
    text: A crawlway, 1 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. Large figures squeeze.
    tags: [wide 1, long 4]
  9:
    text: A flooded passage, 2 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. It is all difficult terrain.
    tags: [wide 2, long 4, pool]
  10:
    text: A gallery, 2 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. Two statues halfway along give cover.
    tags: [wide 2, long 8, statues]
  11:
    text: A grating, 2 × 2. Whoever ends a move on it takes 5 fire damage from below.
    tags: [wide 2, long 2, vent]
  12:
    text: A plank bridge, 1 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. A figure hit on it saves (DC 10) or loses its next move.
    tags: [wide 1, long 4]
