title: Arcane District Merchants
about: A business that sells magic, or cleans up after it.
dice: d12
rows:
  - text: a component seller who will pay well for one fresh cockatrice feather
    tags: [sells arcana]
  - text: a scroll shop with a bargain bin of misspellings
    tags: [sells arcana]
  - text: an alchemist trading from a tent beside the crater
    tags: [sells remedies]
  - text: a wand repairer who needs someone to hold the other end
    tags: [sells arcana]
  - text: a shelter for familiars that have outlived their wizards
    tags: [sells animals]
  - text: a diviner who has your purchase wrapped and waiting
    tags: [sells arcana]
  - text: an enchanter's workshop where the brooms are on strike
    tags: [sells arcana]
  - text: a crystal-ball grinder whose display piece shows a prison cell
    tags: [sells arcana]
  - text: a spellbook pawnshop with one volume that screams for its owner
    tags: [sells arcana]
  - text: an illusionist hiring out faces by the evening
    tags: [sells arcana]
  - text: a teleportation agent holding luggage that arrived without its passenger
    tags: [sells services]
  - text: a golem-parts dealer one left hand short of a whole one
    tags: [sells arcana]
