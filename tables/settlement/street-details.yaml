title: Street Details
about: One more thing to notice, when a street needs it.
dice: d20
rows:
  - A flood line is painted above the doors, and the wall is wet up to it.
  - Every cat in sight is watching the same grating.
  - The street sign has been changed. Locals spit at the new name.
  - A basket comes down on a string, holding a coin and a list.
  - One house has no door, and well-kept window boxes.
  - Children skip to a rhyme that lists {d4 + 2} local murders, the last unsolved.
  - Beggars' chalk on a gatepost means either free soup or run.
  - A pair of very good boots hangs from a lamp bracket, 20 ft. up.
  - Black ribbon is tied to {d6 + 2} knockers in a row.
  - You smell baking, but the only bakery is boarded up.
  - Mirrors are angled from the upper windows, so that nobody need look out.
  - A chain as thick as your leg lies ready to close the street.
  - Small handprints in whitewash mark each house that has lost a child. One is fresh.
  - Somebody upstairs is playing a tune from your homeland.
  - A sedan chair has stood here long enough for a wren to nest. Its curtains are sewn shut.
  - Frost furs one wall in any weather. The neighbours hang their milk on it.
  - A poster offers more for a lost ferret than the next one does for a poisoner.
  - The shop signs have all been swapped overnight.
  - Passers-by step round one flagstone without seeming to notice.
  - An arrow is lodged high in a gable, with a note still tied to it.
