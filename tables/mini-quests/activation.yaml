title: A Monster's Turn
about: Ask in order, and stop at the first yes.
by: activation_step
columns: [Ask, If yes]
rows:
  1:
    - Is it routing?
    - '**Rally.** Roll d20 + level + commander rating, DC 20. Main monsters add 8, and others add 4 once they have been in sight or within 6 of one. On a failure it runs on, and is gone at the nearest portal or stairs.'
  2:
    - Has it seen an intruder, or been hurt?
    - '**Aware,** for good. Go through the priorities.'
  3:
    - '-'
    - '**Unaware.** Roll on the Awareness Check.'
