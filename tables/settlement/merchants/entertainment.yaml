title: Entertainment District Merchants
about: Somewhere to spend an evening and a purse.
dice: d12
rows:
  - text: a playhouse staging one of your adventures, with you as the villain
    tags: [sells amusements]
  - text: a card room where the stake is 5 sp and a chair has just come free
    tags: [sells amusements]
  - text: a fighting pit offering 20 gp for a minute with Grandmother
    tags: [sells amusements]
  - text: a menagerie whose caged centaur whispers to you for water
    tags: [sells amusements]
  - text: a dance hall where the regulars teach you the steps and stand you supper
    tags: [sells amusements]
  - text: a ballad seller who will make you famous at 1 gp a verse
    tags: [sells amusements]
  - text: a waxworks with one more figure than its catalogue lists
    tags: [sells amusements]
  - text: a rat-racing track whose bookmaker is having a debtor's hands broken out back
    tags: [sells amusements]
  - text: a fireworks shop run by a gnome who needs a night guard, for 1 gp
    tags: [sells amusements]
  - text: a costumier with masks and gowns for hire at 1 gp a night
    tags: [sells finery]
  - text: a knife-throwing booth advertising for a new assistant
    tags: [sells weapons]
  - text: a hedge maze that sold nine tickets today and let out ten people
    tags: [sells amusements]
