title: Monsters (6d12)
about: The first of the six d12s says whether anything here wants a fight.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-8: ["-", "-", "-", "-", "-"]
  9:
    - "-"
    - "{set monsters_here = yes}{roll 6d12/wilderness-fight, place = wilderness | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "-"
  10:
    - "{set monsters_here = yes}{roll 6d12/wilderness-fight, place = wilderness | A fight}"
    - "{set monsters_here = yes}{roll 6d12/wilderness-fight, place = wilderness | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "-"
  11-12:
    - "{set monsters_here = yes}{roll 6d12/wilderness-fight, place = wilderness | A fight}"
    - "{set monsters_here = yes}{roll 6d12/wilderness-fight, place = wilderness | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
    - "{set monsters_here = yes}{roll fights/encounter, place = dungeon | A fight}"
