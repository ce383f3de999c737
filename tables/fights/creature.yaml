title: Creatures by Place
about: Names a monster of a given CR that suits where you are.
by: place
rows:
  dungeon: "{if monsters_of = a lair: {roll fights/minions} | {roll fights/creatures/dungeon}}{set cr = cr}"
  wilderness: "{roll fights/environment}{set cr = cr}"
  urban: "{if monsters_of = a lair: {roll fights/minions} | {roll fights/creatures/urban}}{set cr = cr}"
