title: Humanoid Peoples
about: Who they are. A people with no stat block of its own uses that of a bandit, scout, veteran or the like.
dice: d20
rows:
  - bugbears
  - deep gnomes
  - dragonborn
  - drow
  - duergar
  - dwarves
  - elves
  - gnolls
  - gnomes
  - goblins
  - grimlocks
  - half-orcs
  - halflings
  - hobgoblins
  - humans
  - kobolds
  - lizardfolk
  - orcs
  - sahuagin
  - tieflings
