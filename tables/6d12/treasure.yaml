title: Treasure (6d12)
about: The fifth of the six d12s mostly pays out only where the Monsters die has put something on guard.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-5: ["-", "-", "-", "-", "-"]
  6-8:
    - "-"
    - "{roll items/mundane | A mundane item}"
    - "-"
    - "-"
    - "-"
  9:
    - "{roll items/mundane | A mundane item}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "-"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "-"
  10:
    - "{roll items/mundane | A mundane item}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "-"
  11:
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/hoard | a hoard}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
  12:
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
    - "{if monsters_here = yes: {roll treasure/hoard | a hoard}}"
    - "{roll treasure/hoard | A hoard}"
    - "{if monsters_here = yes: {roll treasure/hoard | a hoard}}"
    - "{if monsters_here = yes: {roll treasure/individual | individual treasure}}"
