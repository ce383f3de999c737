title: Services District Disturbance
about: Trouble among barbers, healers, bathhouses and hired help.
dice: d8
marks: scene
rows:
  - "**Nothing to Wear.** Thieves have emptied the bathhouse lockers, and {3d6} notables are shouting from behind one screen. The gaoler is the quiet one. He whispers an offer of {10 x tier} gp, if you get his keys back before anyone thinks of them."
  - "**Close Shave.** A barber has recognised the man in his chair as the one who burned his village. The razor hasn't moved for ten minutes. A DC {14 + tier} Persuasion check gets either the blade or a confession."
  - "**Swept Up.** A chimney boy is stuck between two houses, and can be heard in both. He is repeating what he heard in one of them. Its owner has called for a fire to be lit. The roof is a DC {11 + tier} Athletics climb."
  - "**Same Fortune.** Every seer in the row has turned up the same card all day, even from packs that lack it. It shows a house in this street, burning. They offer {10 x tier} gp if you will watch the house tonight."
  - "**Scalded.** A boiler has burst in the laundry, and the owner has locked the doors to keep it quiet. You can hear the women inside. Break in with a DC {12 + tier} Athletics check; they need water and a healer."
  - "**Tooth and Claw.** A dentist has pulled a fang from a frightened carter, and watched another grow. The neighbours are collecting silver. The moon will be up within the hour, and the carter asks you for a strong cellar or a priest."
  - "**Surgeon Wanted.** Carts have jammed the street, and a surgeon is stuck behind them on her way to a stabbing. Clear a path with a DC {12 + tier} Athletics check, and she gives you a healer's kit."
  - "**Cheap Wigs.** A wigmaker's customers have started answering to other names and walking to other homes. He admits to buying from the sexton. One is wearing a murdered woman's hair and has just bought a knife. He begs you to catch up."
