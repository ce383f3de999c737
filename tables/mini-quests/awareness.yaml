title: Awareness Check
about: For an Unaware monster. Add its level, 5 if an intruder is within 6 squares, and 5 if an Aware monster is within 6 or in sight (unless it Requires Commander).
dice: d20
modifier: figure_level
rows:
  natural 1: '**Wanders off.** It makes one move away from you.'
  2-19: '**Stays put.** It does nothing.'
  20+: '**Curious.** It makes one move towards the nearest intruder. If it then sees one, it is Aware and fights next turn.'
