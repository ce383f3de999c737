title: Event (6d12)
about: The last of the six d12s brings luck of either kind, an encounter or a test of skill.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-5: ["-", "-", "-", "-", "-"]
  6:
    - "-"
    - "{roll fortune/bane, place = wilderness | A bane}"
    - "-"
    - "{roll fortune/bane, place = dungeon | A bane}"
    - "-"
  7:
    - "{roll fortune/bane, place = wilderness | A bane}"
    - "{roll fortune/boon, place = wilderness | A boon}"
    - "{roll fortune/bane, place = dungeon | A bane}"
    - "{roll fortune/boon, place = dungeon | A boon}"
    - "-"
  8:
    - "{roll fortune/boon, place = wilderness | A boon}"
    - "{roll encounters/here, place = wilderness | An encounter}"
    - "{roll fortune/boon, place = dungeon | A boon}"
    - "{roll encounters/here, place = dungeon | An encounter}"
    - "-"
  9:
    - "{roll encounters/here, place = wilderness | An encounter}"
    - "{roll encounters/here, place = wilderness | An encounter}"
    - "{roll encounters/here, place = dungeon | An encounter}"
    - "{roll encounters/here, place = dungeon | An encounter}"
    - "-"
  10:
    - "{roll encounters/here, place = wilderness | An encounter}"
    - "{roll encounters/skill-challenge, place = wilderness | A skill challenge}"
    - "{roll encounters/here, place = dungeon | An encounter}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
    - "-"
  11:
    - "{roll encounters/skill-challenge, place = wilderness | A skill challenge}"
    - "{roll encounters/skill-challenge, place = wilderness | A skill challenge}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
    - "{roll encounters/here, place = dungeon | An encounter}"
  12:
    - "{roll encounters/skill-challenge, place = wilderness | A skill challenge}"
    - "{roll encounters/skill-challenge, place = wilderness | A skill challenge}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
    - "{roll encounters/skill-challenge, place = dungeon | A skill challenge}"
