title: Standard Encounter
about: A fight for two heroes. Place each monster d12 squares away. Each Clue Point that you spend takes 1d4 off the roll.
dice: d10
marks: reroll
rows:
  1-3:
    text: "**Easy.** 1 Soldier and 2 Minions."
    tags: [fight, soldier, minion, minion]
  4-6:
    text: "**Medium.** 1 Leader and 1 Minion."
    tags: [fight, leader, minion]
  7-8:
    text: "**Hard.** 1 Leader and 1 Soldier."
    tags: [fight, leader, soldier]
  9:
    text: "**Deadly.** 1 Leader, 1 Soldier and 2 Minions."
    tags: [fight, leader, soldier, minion, minion]
  10:
    text: "**Shuffle.** Erase every mark, then roll again."
    shuffle: true
