title: Clues (6d12)
about: The second of the six d12s says whether something here bears on your quest.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-6: ["-", "-", "-", "-", "-"]
  7-8:
    - "-"
    - "-"
    - "-"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "-"
  9:
    - "-"
    - "{roll 6d12/clue-found, place = wilderness | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "-"
  10:
    - "{roll 6d12/clue-found, place = wilderness | A clue}"
    - "{roll 6d12/clue-found, place = wilderness | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "-"
  11-12:
    - "{roll 6d12/clue-found, place = wilderness | A clue}"
    - "{roll 6d12/clue-found, place = wilderness | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
    - "{roll 6d12/clue-found, place = dungeon | A clue}"
