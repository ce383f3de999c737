dungeon_rooms:
  label: Rooms before the last
  range: 1-100
  hidden: yes
