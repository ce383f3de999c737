title: Morale Save
about: When a figure first drops below half its hit points, and when it tries to rally. Add its level and any commander rating or rally bonus.
dice: d20
modifier: figure_level
rows:
  natural 1: { text: '**Panics.** It runs, whatever its bonus.', tags: [routs] }
  19 or less: { text: '**Routs.** It moves twice towards the nearest portal or stairs.', tags: [routs] }
  20+: '**Stands.** It is in the fight.'
  natural 20: '**Stands firm.** It is in the fight, whatever the odds.'
