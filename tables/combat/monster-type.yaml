title: Monster Type
about: What sort of creature it is, when nothing has said. If it is out of place here, roll again or ask what brought it.
dice: d100
rows:
  1-7: aberration{set monster_type = aberration}
  8-14: beast{set monster_type = beast}
  15-21: celestial{set monster_type = celestial}
  22-28: construct{set monster_type = construct}
  29-35: dragon{set monster_type = dragon}
  36-42: elemental{set monster_type = elemental}
  43-50: fey{set monster_type = fey}
  51-57: fiend{set monster_type = fiend}
  58-64: giant{set monster_type = giant}
  65-71: humanoid ({roll combat/humanoid | roll on Humanoid Peoples}){set monster_type = humanoid}
  72-78: monstrosity{set monster_type = monstrosity}
  79-85: ooze{set monster_type = ooze}
  86-92: plant{set monster_type = plant}
  93-100: undead{set monster_type = undead}
