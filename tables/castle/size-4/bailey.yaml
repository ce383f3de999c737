title: Very Large Castle Bailey
about: Roll for each new part of the bailey in a castle of size 4, or choose one that is always there.
dice: d12
marks: reroll
rows:
  1:
    text: "**Menagerie.** The keeper's coat hangs inside the owlbear's cage. {link castle/bailey | Go on}"
    tags: [cages]
  2:
    text: "**Mint.** A spoiled die in the sweepings would strike a passable gold piece. {link castle/bailey | Go on}"
    tags: [hearth, anvil]
  3:
    text: "**Hedge maze.** Gardeners' gaps cut straight to the centre, where a stair goes down. {link castle/bailey | Go on}"
    tags: [open, thorns]
  4:
    text: "**Market row.** The stalls stock any common gear, and the prices include a bribe. {link castle/bailey | Go on}"
    tags: [open, cart, crates]
  5:
    text: "**Temple.** The garrison's dead each have a lamp, and the priest has run out of shelves. {link castle/bailey | Go on}"
    tags: [altar, benches]
  6:
    text: "**Foundry.** A bell mould is being packed for something that is no bell. {link castle/bailey | Go on}"
    tags: [hearth, anvil]
  7:
    text: "**Ice house.** A body lies among the sherbets, labelled for collection. {link castle/bailey | Go on}"
    tags: [barrels]
  8:
    text: "**Envoys' lodging.** Every window has a watcher's post opposite. {link castle/bailey | Go on}"
    tags: [beds, desk]
  9:
    text: "**Water gate.** A boat waits under the wall, provisioned for two. {link castle/bailey | Go on}"
    tags: [pool]
  10:
    text: "**Scaffold.** Seats are numbered for a crowd, and the block is sized for a giant. {link castle/bailey | Go on}"
    tags: [open]
  11:
    text: "**Coach house.** The state carriage has a false floor, and bolt holes in one door. {link castle/bailey | Go on}"
    tags: [cart]
  12:
    text: "**Infirmary.** A dozen cots are reserved for the night watch of the north wall. {link castle/bailey | Go on}"
    tags: [beds, chest]
picks:
  Always here:
    - text: "**Barbican.** A passage 60 ft. long runs under murder holes, and one is dripping. {link castle/bailey | Go on}"
      tags: [gate, rack]
    - text: "**Great stables.** A ramp leads to an upper row of stalls, whose doors open on the air. {if castle_state = inhabited: {90%: {4 x (d6 + 2)} mounts are stabled here}} {link castle/bailey | Go on}"
      tags: [rack, barrels]
    - text: "**Guards' barracks.** Every locker hides the same green ribbon. {if castle_state = inhabited: it sleeps {4 x d10}} {link castle/bailey | Go on}"
      tags: [beds, rack]
    - text: "**Parade ground.** Chalk lines on it match the streets of a friendly town. {if castle_state = inhabited: {60%: by day, people are at practice}} {link castle/bailey | Go on}"
      tags: [open, rack]
    - "**The keep.** It has swallowed three earlier keeps, and none of their floors line up. {link castle/entrance | Find a way in}"
