title: Monstrosity Lairs
about: Where an aberration, a monstrosity or an ooze has settled.
dice: d10
rows:
  - "A sinkhole with half a village at the bottom. {link cavern/start | Enter the caves}"
  - "The city cistern, from which everyone is still drinking. {link dungeon/room | Enter the first room}"
  - "The laboratory that bred it, with the other tanks unopened. {link castle/tower | Enter the tower}"
  - "A crater where the trees grow in spirals. {link wilderness/terrain | See the country}"
  - "A maze built to hold it, to which it has added. {link dungeon/passage | Take the first passage}"
  - "The carcass of something far larger, lying across a pass. {link wilderness/terrain | See the country}"
  - "A castle whose besiegers tunnelled into the wrong thing. {link castle/approach | Approach the walls}"
  - "A lake under a mountain, where offerings arrive by raft. {link cavern/chamber | Enter the cavern}"
  - "The pit beneath a slaughterhouse that has never needed emptying. {link settlement/alleyway | Try the back alley}"
  - "A bank vault, where it was deposited when small. {link dungeon/door | Try the door}"
