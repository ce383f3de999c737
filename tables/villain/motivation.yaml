title: Villain Motivations
about: What the villain is after. Roll twice for a tangled plot.
dice: d20
rows:
  - "To get back the valley that was flooded to water a city."
  - "To pay a devil the thousand souls still owing."
  - "To see every judge from one old trial die in order."
  - "To feed a brood that doubles each month."
  - "To restart the war, having mattered only then."
  - "To find the child foretold to kill them, among this year's births."
  - "To keep something worse asleep, whatever it must be fed."
  - "To own every well between here and the mountains."
  - "To have one name struck from every book, stone and memory."
  - "To go home, through a door that will take the province with it."
  - "To be mourned by a whole nation, and attend the funeral."
  - "To complete a collection that lacks only a living saint."
  - "To make a silent god answer, by outrage if need be."
  - "To put a sweet, useless nephew on the throne."
  - "To move into a younger body before winter."
  - "To return the farmland to forest, with the farmers under it."
  - "To bury the last three witnesses to how they began."
  - "To end all crime by ending all privacy."
  - "To break into the afterlife and take back a secret told to a friend."
  - "To make a hero fit to kill them. You show promise."
