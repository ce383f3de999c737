title: Medium Castle Bailey
about: Roll for each new part of the bailey in a castle of size 2, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1:
    text: "**Smithy.** An order for forty arrowheads has been altered to four hundred, silvered. {link castle/bailey | Go on}"
    tags: [hearth, anvil]
  2:
    text: "**Kennels.** Every run is chewed at the same corner, on the side away from the keep. {link castle/bailey | Go on}"
    tags: [cages]
  3:
    text: "**Dovecote.** Half of the nest holes are labelled with the names of towns. {link castle/bailey | Go on}"
    tags: [cages]
  4:
    text: "**Bakehouse.** A file has been baked into one of the small loaves. {link castle/bailey | Go on}"
    tags: [hearth, table]
  5:
    text: "**Pillory.** It has an extra pair of armholes. {link castle/bailey | Go on}"
    tags: [open]
  6: "**Postern.** Ivy hides it, but the hinges shine with oil. {link castle/bailey | Go on}"
picks:
  Always here:
    - text: "**Gatehouse.** Sand is kept hot over the arch, day and night. Whom do they expect? {link castle/bailey | Go on}"
      tags: [gate, rack]
    - text: "**Stables.** One stall is boarded to the roof, and scorched. {if castle_state = inhabited: {90%: {2 x (d6 + 2)} mounts are stabled here}} {link castle/bailey | Go on}"
      tags: [rack, barrels]
    - text: "**Barracks.** A single bunk has been dragged well away from the others. {if castle_state = inhabited: it sleeps {2 x d10}} {link castle/bailey | Go on}"
      tags: [beds, rack]
    - text: "**Archery butts.** A silver cup awaits anyone who can hit AC 20 three times running. {if castle_state = inhabited: {60%: by day, people are at practice}} {link castle/bailey | Go on}"
      tags: [open, rack]
    - "**The keep.** Its top storey is of newer stone, and has no windows. {link castle/entrance | Find a way in}"
