title: Smiths' District Merchants
about: A forge or foundry, and what sets it apart.
dice: d20
rows:
  - a swordsmith who wants to hear what each blade is for
  - an armourer who proves every breastplate by wearing it under crossbow fire
  - a farrier asked last night to shoe a horse backwards
  - a silversmith plating weapons for a queue of frightened shepherds
  - a locksmith who keeps a copy of every key, for safety
  - a bell founder whose newest bell makes the dead turn over
  - a goldsmith hiding a ring that will not melt
  - a chainmaker filling an order for links as long as your arm
  - a tinker who mends pots with scraps of an iron golem
  - a dwarven forge whose fire was carried here from a fallen hold
  - a nail maker cleaned out of cold iron by one woodland village
  - a shield maker who pays for old ones with interesting dents
  - a cutler whose table knives are balanced for throwing
  - a smelter with a fallen star and no fire hot enough
  - a mail maker who scratches a prayer on every hundredth ring
  - a coppersmith building a diving helmet and eyeing your head
  - a trap maker whose shop you should cross along the painted line
  - a scrap dealer with most of a famous sword
  - an axe smith whose apprentice secretly does all the good work
  - a blacksmith who lends the anvil to anyone who will feed the magmin
