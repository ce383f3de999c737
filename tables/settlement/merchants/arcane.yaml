title: Arcane District Merchants
about: A business that sells magic, or cleans up after it.
dice: d12
rows:
  - text: a component seller who pays 15 gp for a fresh cockatrice feather
    tags: [sells arcana]
  - text: a scroll shop with desks to let for copying spells, at 5 sp a day
    tags: [sells arcana]
  - text: an alchemist trading from a tent, and testing each batch on beggars
    tags: [sells remedies]
  - text: a wand repairer who needs someone to hold the other end
    tags: [sells arcana]
  - text: a shelter for familiars that lends you an owl until dawn
    tags: [sells animals]
  - text: a diviner who has your purchase wrapped and waiting
    tags: [sells arcana]
  - text: an enchanter's workshop where an apprentice is half stone, and it is spreading
    tags: [sells arcana]
  - text: a crystal-ball grinder whose display piece shows a prison cell
    tags: [sells arcana]
  - text: a spellbook pawnshop with one volume that screams for its owner
    tags: [sells arcana]
  - text: an illusionist hiring out faces at 10 gp an evening
    tags: [sells arcana]
  - text: a teleportation agent holding luggage that arrived without its passenger
    tags: [sells services]
  - text: a golem-parts dealer one left hand short of a whole one
    tags: [sells arcana]
