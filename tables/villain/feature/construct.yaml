title: Construct Villain Features
about: What marks out a construct or an elemental.
dice: d8
rows:
  - "It wears its maker's death mask, slightly askew."
  - "Temple bells went into its making, and every step tolls."
  - "It stops at noon to go through the motions of laying a table."
  - "A wasps' nest fills the hollow of its chest."
  - "Its binding words circle its neck, with one misspelt."
  - "It patches itself with street signs, ploughs and gravestones."
  - "Nails and needles creep across the floor towards it."
  - "The number 2 is branded on its brow."
