title: Typical DCs
about: Judge the task before you roll the check.
by: task
variables:
  task:
    values: [very easy, easy, moderate, hard, very hard, nearly impossible]
    default: moderate
rows:
  very easy: DC 5
  easy: DC 10
  moderate: DC 15
  hard: DC 20
  very hard: DC 25
  nearly impossible: DC 30
