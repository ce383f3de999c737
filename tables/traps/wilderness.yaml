title: Wilderness Traps
about: For the wilds and the streets. A Perception check that meets the Notice DC ends the danger.
dice: d10
columns: [Trap, Notice, Avoid, If you fail]
rows:
  1:
    - "**Deadfall**"
    - DC {11 + tier}
    - DC {13 + tier} Dexterity save
    - "{(tier)d6} bludgeoning damage, and you are pinned. Ranged attacks on you have advantage until you pass a DC {13 + tier} Athletics or Acrobatics check on your turn."
  2:
    - "**Swinging log**"
    - DC {11 + tier}
    - DC {11 + tier} Dexterity save
    - "{(tier)d8} bludgeoning damage."
  3:
    - "**Spiked pit**"
    - DC {11 + tier}
    - DC {13 + tier} Dexterity save
    - "{(tier)d8} piercing damage. Ranged attacks on you have advantage until you climb out with a DC {13 + tier} Athletics or Acrobatics check, tried as each of your turns starts."
  4:
    - "**Glyph**"
    - DC {13 + tier}
    - DC {15 + tier} Dexterity save
    - "{(tier * 2)d6} fire damage."
  5:
    - "**Bear trap**"
    - DC {12 + tier}
    - DC {12 + tier} Dexterity save
    - "{(tier * 2)d6} piercing damage."
  6:
    - "**Tripwire**"
    - DC {13 + tier}
    - DC {12 + tier} Dexterity save
    - You fall prone.
  7:
    - "**Whipping tree**"
    - DC {11 + tier}
    - DC {13 + tier} Dexterity save
    - "{(tier)d8} bludgeoning damage."
  8:
    - "**Fey illusion**"
    - DC {11 + tier}
    - DC {14 + tier} Wisdom save
    - "{(tier)d8} psychic damage."
  9:
    - "**Quicksand**"
    - DC {11 + tier}
    - DC {12 + tier} Athletics check
    - You sink to the waist. Ranged attacks on you have advantage until you pass the check on your turn.
  10:
    - "**Net**"
    - DC {11 + tier}
    - DC {12 + tier} Dexterity save or Acrobatics check
    - You hang in the mesh. All attacks on you have advantage until you pass the save or check on your turn.
