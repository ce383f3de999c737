title: Monster Roll
about: Roll after the Event roll while enemies are on the map, but never in the boss fight. Each enemy has one healing surge a day.
dice: d10
marks: skip
rows:
  1:
    text: "**Hold.** No enemy moves or attacks. Each uses a healing or tactical ability if it has one, and otherwise its healing surge."
    tags: [all heal]
  2:
    text: "**Berserker.** One enemy attacks the nearest hero twice. It is {d8: 1-4 a Minion{set berserker = minion} | 5-7 a Soldier{set berserker = soldier} | 8 a Leader{set berserker = leader}}. Reroll a rank that is not on the map."
    tags: [one attacks twice]
  3:
    text: "**Defense.** The enemies get clear of flanking, and each rolls a d4: **1** healing surge; **2** Shove; **3** Dodge in melee, or else Hide; **4** Disengage and run if in melee, or else Hide. Next round, skip this roll and they all attack."
    tags: [all defend, skip monster roll]
  4:
    text: "**Move.** One enemy with a ranged attack, unless it is flanking, runs as far from you as it can, even if that provokes. It shoots until someone closes with it. Then every enemy attacks."
    tags: [one shoots]
  5:
    text: "**Random.** Two enemies, picked by the dice, attack. If there are only one or two, all do."
    tags: [two attack]
  6:
    text: "**Rally.** Unwounded enemies attack, while the wounded heal or use their surge. A lone enemy just attacks."
    tags: [wounded heal]
  7:
    text: "**Shuffle.** Erase every mark, then roll again."
    shuffle: true
  8:
    text: "**Enforcers.** Only Soldiers attack. With none, the second strongest enemy does. Failing that, they all do."
    tags: [soldiers attack]
  9:
    text: "**Stoush.** Enemies within 5 ft. attack, sharing out their targets, and those with ranged attacks shoot. The rest close in, flanking if they can. Next round, skip this roll and they all attack."
    tags: [all attack, skip monster roll]
  10:
    text: "**Boss.** Only Leaders attack. With no Leader, one Soldier and one Minion do. With no Soldier either, they all do."
    tags: [leaders attack]
