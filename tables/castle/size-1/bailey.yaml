title: Small Castle Bailey
about: Roll for each new part of the bailey in a castle of size 1, or choose one that is always there.
dice: d4
marks: reroll
rows:
  1:
    text: "**Well.** The rope is twice as long as the water is deep. {link castle/bailey | Go on}"
    tags: [open, well]
  2:
    text: "**Woodpile.** It is stacked against the wall as neatly as a staircase, and nearly as high. {link castle/bailey | Go on}"
    tags: [open, log]
  3:
    text: "**Goose pen.** Pass it with a DC {11 + tier} Stealth check, or the whole castle knows. {link castle/bailey | Go on}"
    tags: [open, reeds]
  4:
    text: "**Cabbage patch.** One bed is freshly dug, six feet by two. {link castle/bailey | Go on}"
    tags: [open, reeds]
picks:
  Always here:
    - text: "**Gate.** The bar has been sawn half through, and the cut filled with wax. {link castle/bailey | Go on}"
      tags: [gate, rack]
    - text: "**Stable.** A fine saddle hangs here, with its crest cut off. {if castle_state = inhabited: {90%: {d6 + 2} mounts are stabled here}} {link castle/bailey | Go on}"
      tags: [rack, barrels]
    - text: "**Bunkhouse.** Wages owed are chalked on the door, back to last winter. {if castle_state = inhabited: it sleeps {d10}} {link castle/bailey | Go on}"
      tags: [beds, chest]
    - text: "**Practice post.** It wears a neighbour's colours. {if castle_state = inhabited: {60%: by day, people are at practice}} {link castle/bailey | Go on}"
      tags: [open, rack]
    - "**The keep.** Its door is 10 ft. up, at the top of steps made to be burned. {link castle/entrance | Find a way in}"
