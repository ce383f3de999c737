title: Ways into the Keep
about: Roll or choose the door by which you leave the bailey.
dice: d10
rows:
  1-2:
    text: "**Main door.** It opens on an antechamber, and then {link castle/tier-1 | the state rooms (tier 1)}."
    tags: [to antechamber]
  3-4: "**Side door,** used by the footmen. It leads to {link castle/tier-2 | the working rooms (tier 2)}."
  5-6: "**Back door,** used by the servants. It leads to {link castle/tier-2 | the working rooms (tier 2)}."
  7-8: "**Hidden way, low down.** It comes out among {link castle/tier-3 | the private rooms (tier 3)}."
  9-10: "**Hidden way, high up.** It lets you into {link castle/tower | a tower}."
