title: Arcane District Merchants
about: A business that sells magic, or cleans up after it.
dice: d12
rows:
  - a component seller who will pay well for one fresh cockatrice feather
  - a scroll shop with a bargain bin of misspellings
  - an alchemist trading from a tent beside the crater
  - a wand repairer who needs someone to hold the other end
  - a shelter for familiars that have outlived their wizards
  - a diviner who has your purchase wrapped and waiting
  - an enchanter's workshop where the brooms are on strike
  - a crystal-ball grinder whose display piece shows a prison cell
  - a spellbook pawnshop with one volume that screams for its owner
  - an illusionist hiring out faces by the evening
  - a teleportation agent holding luggage that arrived without its passenger
  - a golem-parts dealer one left hand short of a whole one
