title: Villain's Stat Block
about: A villain who is a hard or deadly fight for your party, with any guards, and the kind of minion that serves them.
by: heroes
rows:
  1: "{roll fights/one-hero/villain}"
  2: "{roll fights/two-heroes/villain}"
