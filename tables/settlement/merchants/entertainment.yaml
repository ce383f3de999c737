title: Entertainment District Merchants
about: Somewhere to spend an evening and a purse.
dice: d12
rows:
  - a playhouse staging one of your adventures, with you as the villain
  - a card room where the loser may pay in secrets
  - a fighting pit offering 20 gp for a minute with Grandmother
  - a menagerie whose sphinx is two actors and a good riddle
  - a dance hall where rival gangs keep a truce until the music stops
  - a ballad seller who will make you famous at 1 gp a verse
  - a waxworks with one more figure than its catalogue lists
  - a rat-racing track whose favourite may be a druid
  - a fireworks shop run by a gnome who shouts
  - a costumier with very accurate watch uniforms
  - a knife-throwing booth advertising for a new assistant
  - a hedge maze that sold nine tickets today and let out ten people
