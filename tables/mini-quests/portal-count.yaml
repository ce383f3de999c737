title: Portals
about: Roll for each section but the main chamber. The roll gains 2 for each section after the first.
dice: d20
modifier: 2 * (section_number - 1)
rows:
  1-5: '**Three portals.** {roll 3 x mini-quests/wall, different}'
  6-15: '**Two portals.** {roll 2 x mini-quests/wall, different}'
  16-28: '**One portal.** {roll mini-quests/wall}'
  29+: '**Dead end.**'
