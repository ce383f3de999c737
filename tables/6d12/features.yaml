title: Features (6d12)
about: The third of the six d12s turns up things worth a closer look, and traps.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-4: ["-", "-", "-", "-", "-"]
  5-6:
    - "-"
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "-"
    - "-"
    - "-"
  7:
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "-"
    - "-"
    - "-"
  8:
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "-"
    - "{roll 6d12/dungeon-feature, place = dungeon | A feature}"
    - "-"
  9:
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "-"
    - "{roll 6d12/dungeon-feature, place = dungeon | A feature}"
    - "{roll 6d12/dungeon-feature, place = dungeon | A feature}"
  10:
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "{roll 6d12/wilderness-feature, place = wilderness | A feature}"
    - "{roll 6d12/dungeon-feature, place = dungeon | A feature}"
    - "{roll 2 x 6d12/dungeon-feature, different, place = dungeon | Two features}"
    - "{roll 6d12/dungeon-feature, place = dungeon | A feature}"
  11:
    - "{roll 2 x 6d12/wilderness-feature, different, place = wilderness | Two features}"
    - "{roll traps/wilderness, place = wilderness | A trap}"
    - "{roll 2 x 6d12/dungeon-feature, different, place = dungeon | Two features}"
    - "{roll traps/dungeon, place = dungeon | A trap}"
    - "{roll 2 x 6d12/dungeon-feature, different, place = dungeon | Two features}"
  12:
    - "{roll traps/wilderness, place = wilderness | A trap}"
    - "{roll traps/wilderness, place = wilderness | A trap}"
    - "{roll traps/dungeon, place = dungeon | A trap}"
    - "{roll traps/dungeon, place = dungeon | A trap}"
    - "{roll traps/dungeon, place = dungeon | A trap}"
