title: Services for Hire
about: What an office or an agent can arrange. Hirelings are paid by the day.
dice: d10
columns: [Item, Price]
rows:
  - text: [Untrained Hireling, 2 sp]
    tags: [service]
  - text: [Skilled Hireling, 2 gp]
    tags: [service]
  - text: [Messenger (10 miles), 2 sp]
    tags: [service]
  - text: [Coach Between Towns (20 miles), 6 sp]
    tags: [service]
  - text: [Ship's Passage (50 miles), 5 gp]
    tags: [service]
  - text: [City Cab, 1 cp]
    tags: [service]
  - text: [Hired Spellcasting (one common 1st-level spell), 10 gp]
    tags: [service]
  - text: [Guide for a day (advantage on checks to find a person or place in town), 5 sp]
    tags: [service]
  - text: [A chest kept under lock for a month, 1 gp]
    tags: [service]
  - [Letter of introduction (advantage on one Persuasion check with an official here), 5 gp]
