title: Smiths' District Merchants
about: A forge or foundry, and what sets it apart.
dice: d20
rows:
  - text: a swordsmith who wants to hear what each blade is for
    tags: [sells weapons]
  - text: an armourer who proves every breastplate by wearing it under crossbow fire
    tags: [sells armour]
  - text: a farrier asked last night to shoe a horse backwards
    tags: [sells animals]
  - text: a silversmith plating weapons for a queue of frightened shepherds
    tags: [sells weapons]
  - text: a locksmith who keeps a copy of every key, for safety
    tags: [sells tools]
  - text: a bell founder whose newest bell makes the dead turn over
    tags: [sells tools]
  - text: a goldsmith hiding a ring that will not melt
    tags: [sells finery]
  - text: a chainmaker filling an order for links as long as your arm
    tags: [sells tools]
  - text: a tinker who mends pots with scraps of an iron golem
    tags: [sells tools]
  - text: a dwarven forge whose fire was carried here from a fallen hold
    tags: [sells weapons]
  - text: a nail maker cleaned out of cold iron by one woodland village
    tags: [sells tools]
  - text: a shield maker who pays for old ones with interesting dents
    tags: [sells armour]
  - text: a cutler whose table knives are balanced for throwing
    tags: [sells weapons]
  - text: a smelter with a fallen star and no fire hot enough
    tags: [sells tools]
  - text: a mail maker who scratches a prayer on every hundredth ring
    tags: [sells armour]
  - text: a coppersmith building a diving helmet and eyeing your head
    tags: [sells tools]
  - text: a trap maker whose shop you should cross along the painted line
    tags: [sells tools]
  - text: a scrap dealer with most of a famous sword
    tags: [sells general]
  - text: an axe smith whose apprentice secretly does all the good work
    tags: [sells weapons]
  - text: a blacksmith who lends the anvil to anyone who will feed the magmin
    tags: [sells tools]
