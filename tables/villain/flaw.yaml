title: Villain Flaws
about: A weakness that you can use once your hero has found it out.
dice: d12
rows:
  - "Must answer any riddle, and loses an action doing so, once."
  - "Trusts a lieutenant who is ready to be bought."
  - "Blind on the left, where your first attack has advantage."
  - "Cannot take reactions while a bell is ringing."
  - "Will never refuse single combat before witnesses."
  - "Keeps their life in an egg. Smashing it halves their hit points."
  - "Believes in omens, and is easily sent false ones."
  - "Lies helpless for an hour after each great meal."
  - "Is frightened for a round on hearing their childhood name."
  - "Will drop everything to save one fragile keepsake."
  - "Has not paid the guards since spring."
  - "Swore never to harm anyone who has eaten at their table."
