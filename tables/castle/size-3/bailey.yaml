title: Large Castle Bailey
about: Roll for each new part of the bailey in a castle of size 3, or choose one that is always there.
dice: d8
marks: reroll
rows:
  1:
    text: "**Mews.** Among the falcons' perches is one as thick as your thigh. {link castle/bailey | Go on}"
    tags: [cages]
  2:
    text: "**Granary.** Push an arm into the grain and you touch sand. {link castle/bailey | Go on}"
    tags: [crates, barrels]
  3:
    text: "**Physic garden.** A DC {12 + tier} Nature check finds the makings of an antitoxin, and a row of hemlock picked bare. {link castle/bailey | Go on}"
    tags: [open, reeds]
  4:
    text: "**Engine shed.** A trebuchet lies in numbered pieces, all but number nine. {link castle/bailey | Go on}"
    tags: [cart]
  5:
    text: "**Fishpond.** Something gold glints in it, and the pike is famous. {link castle/bailey | Go on}"
    tags: [open, pool]
  6:
    text: "**Lock-up.** A grating at ankle height shows a cell, and a tunnel nearly finished. {link castle/bailey | Go on}"
    tags: [cages]
  7:
    text: "**Masons' lodge.** A plan on the tracing floor marks the one wall that was filled with rubbish. {link castle/bailey | Go on}"
    tags: [statue, rubble]
  8:
    text: "**Almonry.** Beggars' marks on the doorpost say: good soup, don't stay the night. {link castle/bailey | Go on}"
    tags: [table, shelves]
picks:
  Always here:
    - text: "**Twin-towered gate.** Its two portcullises share one chain, so one is always down. {link castle/bailey | Go on}"
      tags: [gate, rack]
    - text: "**Stable range.** Every horse is saddled, and has been for days. {if castle_state = inhabited: {90%: {3 x (d6 + 2)} mounts are stabled here}} {link castle/bailey | Go on}"
      tags: [rack, barrels]
    - text: "**Barracks.** The mercenaries have packed, and the levies have not been told. {if castle_state = inhabited: it sleeps {3 x d10}} {link castle/bailey | Go on}"
      tags: [beds, rack]
    - text: "**Tiltyard.** One lance in the rack hides a steel point under its plaster tip. {if castle_state = inhabited: {60%: by day, people are at practice}} {link castle/bailey | Go on}"
      tags: [open, rack]
    - "**The keep.** A crack runs from roof to footing, with dated pegs driven in to measure it. {link castle/entrance | Find a way in}"
