title: Section
about: What lies beyond the door.
dice: d20
rows:
  1-9: '**Corridor.** {roll mini-quests/section-size, column Corridor}'
  10-20: '**Room.** {roll mini-quests/section-size, column Room}'
