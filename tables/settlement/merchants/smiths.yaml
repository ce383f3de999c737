title: Smiths' District Merchants
about: A forge or foundry, and what sets it apart.
dice: d20
rows:
  - text: a swordsmith who has a rush order and pays 5 sp for a day at the bellows
    tags: [sells weapons]
  - text: an armourer who proves every breastplate by wearing it under crossbow fire
    tags: [sells armour]
  - text: a farrier asked last night to shoe a horse with a noose on its saddle
    tags: [sells animals]
  - text: a silversmith plating weapons for a queue of frightened shepherds
    tags: [sells weapons]
  - text: a locksmith who opens any box that you bring in, for 2 gp
    tags: [sells tools]
  - text: a bell founder whose newest bell makes the dead turn over
    tags: [sells tools]
  - text: a goldsmith hiding a ring that will not melt
    tags: [sells finery]
  - text: a chainmaker filling an order for sixty collars, some of them child-sized
    tags: [sells tools]
  - text: a tinker who mends your pot free and shares what is in hers
    tags: [sells tools]
  - text: a dwarven forge whose fire was carried here from a fallen hold
    tags: [sells weapons]
  - text: a nail maker cleaned out of cold iron by one woodland village
    tags: [sells tools]
  - text: a shield maker who paints your device on one for 1 gp
    tags: [sells armour]
  - text: a cutler whose steel is three days late, with 10 gp for finding the wagon
    tags: [sells weapons]
  - text: a smelter with a man dead in the slag and orders to keep pouring
    tags: [sells tools]
  - text: a mail maker who scratches a prayer on every hundredth ring
    tags: [sells armour]
  - text: a coppersmith building a diving helmet and eyeing your head
    tags: [sells tools]
  - text: a trap maker whose shop you should cross along the painted line
    tags: [sells tools]
  - text: a scrap dealer with most of a famous sword
    tags: [sells general]
  - text: an axe smith whose apprentice shows you her burns and asks the way out of town
    tags: [sells weapons]
  - text: a blacksmith who lends the anvil to travellers after dark
    tags: [sells tools]
