title: Monster Roll
about: Roll after the Event roll while enemies are on the map, but never in the boss fight. Each enemy has one healing surge a day.
dice: d10
marks: skip
rows:
  1: "**Hold.** No enemy moves or attacks. Each uses a healing or tactical ability if it has one, and otherwise its healing surge."
  2: "**Berserker.** One enemy attacks the nearest hero twice. It is {d8: 1-4 a Minion | 5-7 a Soldier | 8 a Leader}. Reroll a rank that is not on the map."
  3:
    text: "**Defense.** The enemies get clear of flanking, and each rolls a d4: **1** healing surge; **2** Shove; **3** Dodge in melee, or else Hide; **4** Disengage and run if in melee, or else Hide. Next round, skip this roll and they all attack."
    tags: [skip monster roll]
  4: "**Move.** One enemy with a ranged attack, unless it is flanking, runs as far from you as it can, even if that provokes. It shoots until someone closes with it. Then every enemy attacks."
  5: "**Random.** Two enemies, picked by the dice, attack. If there are only one or two, all do."
  6: "**Rally.** Unwounded enemies attack, while the wounded heal or use their surge. A lone enemy just attacks."
  7:
    text: "**Shuffle.** Erase every mark, then roll again."
    shuffle: true
  8: "**Enforcers.** Only Soldiers attack. With none, the second strongest enemy does. Failing that, they all do."
  9:
    text: "**Stoush.** Enemies within 5 ft. attack, sharing out their targets, and those with ranged attacks shoot. The rest close in, flanking if they can. Next round, skip this roll and they all attack."
    tags: [skip monster roll]
  10: "**Boss.** Only Leaders attack. With no Leader, one Soldier and one Minion do. With no Soldier either, they all do."
