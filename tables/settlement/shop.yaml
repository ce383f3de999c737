title: Whole Shop
about: A business in this district, who keeps it and how good it is.
steps:
  Trade: "{roll settlement/merchant-here}"
  Keeper: "{roll people/name | A local}, who {roll settlement/shopkeeper | has a shopkeeper's habit}."
  Quality: "{roll settlement/merchant-quality}"
  Stock: "{link settlement/item-availability | Ask for an item}."
