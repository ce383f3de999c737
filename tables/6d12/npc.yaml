title: NPC (6d12)
about: The fourth of the six d12s says whether there is someone here to talk to.
dice: d12
column_by: area
columns: [standard wilderness, special wilderness, standard room, special room, passage]
rows:
  1-10: ["-", "-", "-", "-", "-"]
  11:
    - "-"
    - "{roll people/npc, place = wilderness | An NPC}"
    - "-"
    - "{roll people/npc, place = dungeon | An NPC}"
    - "-"
  12:
    - "{roll people/npc, place = wilderness | An NPC}"
    - "{roll people/npc, place = wilderness | An NPC}"
    - "{roll people/npc, place = dungeon | An NPC}"
    - "{roll people/npc, place = dungeon | An NPC}"
    - "{roll people/npc, place = dungeon | An NPC}"
