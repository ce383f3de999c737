title: Creatures by Environment
about: The right creature table for the country you are crossing.
by: environment
rows:
  aquatic: "{roll fights/creatures/aquatic}"
  coastal: "{roll fights/creatures/coastal}"
  desert: "{roll fights/creatures/desert}"
  dungeon: "{roll fights/creatures/dungeon}"
  forest: "{roll fights/creatures/forest}"
  grassland: "{roll fights/creatures/grassland}"
  hill: "{roll fights/creatures/hill}"
  mountain: "{roll fights/creatures/mountain}"
  swamp: "{roll fights/creatures/swamp}"
  urban: "{roll fights/creatures/urban}"
