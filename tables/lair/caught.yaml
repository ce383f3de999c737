title: Villain Activities
about: How you find the villain when you reach the last room.
dice: d8
rows:
  - "Asleep. Beat its passive Perception with Stealth and it is surprised."
  - "Eating, with a second helping set out for you."
  - "Punishing a servant, who will take your side if you act now."
  - "Leaving by the back way, and gone in {d4 + 2} rounds."
  - "Hearing an offer from someone you trusted."
  - "Nursing a fresh wound, and down a quarter of its hit points. What did that?"
  - "Waiting just behind the door. Make a DC {11 + tier} Perception check or be surprised."
  - "Finishing the job. Its plan succeeds after it spends {d4 + 1} more actions."
