title: Villain Methods
about: How the villain goes about it. A clever one has two.
dice: d12
rows:
  - "Buys up debts, then takes payment in small betrayals."
  - "Causes disasters, and arrives first with blankets and soup."
  - "Replaces one trusted official at a time."
  - "Burns one village a month, announcing which in advance."
  - "Keeps a child from every great family as an honoured guest."
  - "Hires adventurers for errands that look harmless one by one."
  - "Sets two neighbours at war with forged insults."
  - "Closes the roads and lets hunger do the talking."
  - "Gives away a remedy that nobody can stop taking."
  - "Drives monsters from their ranges towards the towns."
  - "Visits sleepers, who wake with tired legs and dirty hands."
  - "Breaks no law, having paid to write them."
