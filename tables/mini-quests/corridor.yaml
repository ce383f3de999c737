title: Corridor Tile
about: Sizes are in squares. Use the nearest tile that you own, or draw it.
dice: d12
rows:
  1-2: A landing, 2 × 2.
  3-5: A short passage, 2 × 4, joined by {roll mini-quests/orientation | an Orientation roll}.
  6-7: A long passage, 2 × 8, joined by {roll mini-quests/orientation | an Orientation roll}.
  8: A crawlway, 1 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. Large figures squeeze.
  9: A flooded passage, 2 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. It is all difficult terrain.
  10: A gallery, 2 × 8, joined by {roll mini-quests/orientation | an Orientation roll}. Two statues halfway along give cover.
  11: A grating, 2 × 2. Whoever ends a move on it takes 5 fire damage from below.
  12: A plank bridge, 1 × 4, joined by {roll mini-quests/orientation | an Orientation roll}. A figure hit on it saves (DC 10) or loses its next move.
