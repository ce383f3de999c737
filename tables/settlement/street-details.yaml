title: Street Details
about: One more thing to notice, when a street needs it.
dice: d20
marks: scene
rows:
  - A post shows the height of last year's flood. It is well above your head.
  - Every cat in sight is watching the same patch of ground.
  - A board gives this way a new name. Locals spit as they pass it.
  - A basket hangs on a peg, with 2 sp and a note asking anyone to fetch lamp oil.
  - One home has no way in, and smoke rising from it.
  - Children skip to a rhyme that lists {d4 + 2} local murders, the last unsolved.
  - A water jar and a clean cup are set out for anyone who passes.
  - A pair of very good boots hangs from a pole, 20 ft. up.
  - Black rag is tied at {d6 + 2} doorways in a row. A fever cart waits at the next.
  - Fresh wheel ruts, very deep, stop at a home too poor to own a cart.
  - Sand has been thrown over a long bloodstain. It leads behind a woodpile.
  - A heavy chain lies ready to close the way. Its keeper is oiling the lock.
  - A thief's hand is nailed to a post. It still wears a ring.
  - Somebody out of sight is playing a tune from your homeland.
  - A covered litter has stood here long enough for a wren to nest. Its curtains are sewn shut.
  - Frost furs one boulder in any weather. The neighbours keep their milk on it.
  - A poster offers more for a lost ferret than the next one does for a poisoner.
  - A notice seeks guards for a wagon that leaves at dawn, at 1 gp a day.
  - Passers-by step round one flat stone without seeming to notice.
  - An arrow is lodged high in a flagpole, with a note still tied to it.
