title: Services District Disturbance
about: Trouble among barbers, healers, bathhouses and hired help.
dice: d8
rows:
  - "**Nothing to Wear.** Thieves have emptied the bathhouse lockers, and {3d6} notables are shouting from behind one screen. The gaoler is the quiet one. He whispers to you to get his keys back before anyone thinks of them."
  - "**Close Shave.** A barber has recognised the man in his chair as the one who burned his village. The razor hasn't moved for ten minutes. A DC {14 + tier} Persuasion check gets either the blade or a confession."
  - "**Swept Up.** A chimney boy is stuck between two houses, and can be heard in both. He is repeating what he heard in one of them. Its owner has called for a fire to be lit. The roof is a DC {11 + tier} Athletics climb."
  - "**Same Fortune.** Every seer in the row has turned up the same card for every customer, and people are loading carts. One old fraud, who has never been right before, is terrified. She will pay you to make it not happen."
  - "**Wrong Bundle.** The laundry has mixed its tickets, and a dozen households have been sent cult robes. The laundress has the list of true owners. They are on their way, and she would like you to stay."
  - "**Tooth and Claw.** A dentist has pulled a fang from a frightened carter, and watched another grow. The neighbours are collecting silver. The moon will be up within the hour, and the carter asks you for a strong cellar or a priest."
  - "**Chair War.** Rival sedan firms have blocked the street and are jousting with their poles. In a chair at the centre is a surgeon, wanted at a stabbing. She asks whether you can run with a woman on your back."
  - "**Cheap Wigs.** A wigmaker's customers have started answering to other names and walking to other homes. He admits to buying from the sexton. One is wearing a murdered woman's hair and has just bought a knife. He begs you to catch up."
