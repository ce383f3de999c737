menace:
  label: Menace
  range: 0-999
monster_type:
  label: Monster type
  values:
    - aberration
    - beast
    - celestial
    - construct
    - dragon
    - elemental
    - fey
    - fiend
    - giant
    - humanoid
    - monstrosity
    - ooze
    - plant
    - undead
  default: humanoid
