berserker:
  label: Berserker
  values: [minion, soldier, leader]
  hidden: true
