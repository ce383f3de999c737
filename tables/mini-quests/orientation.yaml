title: Orientation
about: For a tile that is not square. Call one short end north, and roll for the edge that touches the door or the last tile.
dice: d4
rows:
  - its north end
  - { text: its east side, tags: [side] }
  - its south end
  - { text: its west side, tags: [side] }
