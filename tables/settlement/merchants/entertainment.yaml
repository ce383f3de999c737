title: Entertainment District Merchants
about: Somewhere to spend an evening and a purse.
dice: d12
rows:
  - text: a playhouse staging one of your adventures, with you as the villain
    tags: [sells amusements]
  - text: a card room where the loser may pay in secrets
    tags: [sells amusements]
  - text: a fighting pit offering 20 gp for a minute with Grandmother
    tags: [sells amusements]
  - text: a menagerie whose sphinx is two actors and a good riddle
    tags: [sells amusements]
  - text: a dance hall where rival gangs keep a truce until the music stops
    tags: [sells amusements]
  - text: a ballad seller who will make you famous at 1 gp a verse
    tags: [sells amusements]
  - text: a waxworks with one more figure than its catalogue lists
    tags: [sells amusements]
  - text: a rat-racing track whose favourite may be a druid
    tags: [sells amusements]
  - text: a fireworks shop run by a gnome who shouts
    tags: [sells amusements]
  - text: a costumier with very accurate watch uniforms
    tags: [sells finery]
  - text: a knife-throwing booth advertising for a new assistant
    tags: [sells weapons]
  - text: a hedge maze that sold nine tickets today and let out ten people
    tags: [sells amusements]
