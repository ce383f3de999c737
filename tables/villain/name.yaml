title: Villain Names
about: A name, and what frightened people say in its place.
dice: d20
columns: [Name, Byname]
read: apart
join: "{Name}, called {Byname}"
rows:
  - [Aurelian, the Landlord]
  - [Bezzle, Old Thirsty]
  - [Corvane, the Twice-Hanged]
  - [Dolorosa, Winter's Bailiff]
  - [Ezrat, the Kindly Neighbour]
  - [Fauche, Nine Ovens]
  - [Gormund, the Late Guest]
  - [Hespera, Crowfeeder]
  - [Iskandor, the Tithe]
  - [Jessamy, Long Shanks]
  - [Kazrak, the Unbidden]
  - [Ludmer, Saint Gallows]
  - [Merripen, the Wet Crown]
  - [Nhask, Bellbreaker]
  - [Orgolo, the Youngest]
  - [Prudence, Sweet Rot]
  - [Sathra, the Widow's Reason]
  - [Tolliver, Half Mercy]
  - [Ulgoth, the Thing at the Ford]
  - [Yevane, Never-at-Home]
