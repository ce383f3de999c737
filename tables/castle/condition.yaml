title: Castle Condition
about: How well the place is kept, and how hard it is to get past the gate.
dice: d8
rows:
  1:
    text: "**Ruined.**{set castle_state = abandoned} Centuries have had their way with it. Every room that you roll is broken open or buried in dust."
    tags: [breaches 8]
  2:
    text: "**Half ruined.**{set castle_state = inhabited} People still live in the parts that have a roof."
    tags: [breaches 4]
  3:
    text: "**Dilapidated.**{set castle_state = inhabited} Some battle left its mark, and the household lacks the money or the will to mend it."
    tags: [breaches 1]
  4: "**Under repair.**{set castle_state = inhabited} Scaffolding climbs the walls above stacks of stone and timber. {50%: the builders are at work | nobody is on the ladders today}"
  5: "**Sound, loosely guarded.**{set castle_state = inhabited} You count only a helmet or two along the wall."
  6: "**Sound, well guarded.**{set castle_state = inhabited} The patrols keep good time. Getting in takes a DC 17 Stealth or Charisma check."
  7: "**Splendid, loosely guarded.**{set castle_state = inhabited} More is spent on banners than on sentries. Getting in takes a DC 12 Stealth or Charisma check."
  8: "**Splendid, well guarded.**{set castle_state = inhabited} No stone or soldier is out of place. Getting in takes a DC 18 Stealth or Charisma check."
