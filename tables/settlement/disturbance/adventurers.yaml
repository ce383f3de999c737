title: Adventurers' District Disturbance
about: Trouble among people who make their living from it.
dice: d10
rows:
  - "**Unsorted Loot.** A party has brought home {d4 + 2} chests, and one is a mimic. It has eaten the appraiser's hat and gone still again. They offer the contents of any chest to whoever works out which."
  - "**Four Shares, Three Survivors.** Swords are out over a dead woman's portion. Her ten-year-old son stands by, ignored. A DC {12 + tier} Persuasion check wins it for him, and he insists on hiring you with it."
  - "**Torchbearers' Strike.** The hirelings have chained the guild doors, and are reading out the names of those left behind underground. The last was left two days ago, alive. They will draw you a map."
  - "**Followed Home.** Something has tracked a band of delvers all the way from its lair, and is going door to door. They are under a table with its egg. Return the egg, or {link fights/here, difficulty = hard | stand in its way}."
  - "**What They Brought Back.** A delver lies in the street with black veins spreading from a bite, and her friends have drawn lots to end it. She has {d4 + 1} hours. The cure grows where she was bitten, and she can still give directions."
  - "**The Sword Decides.** A talking blade has marched its exhausted owner into the street to challenge all comers. He is mouthing sorry. Disarm him with a DC {14 + tier} Athletics check, and it starts flattering you."
  - "**Early Wake.** A ranger has come back to find her friends auctioning her gear. They swore that they saw her die, and look more frightened than ashamed. She wants you beside her when she asks why."
  - "**One Map, Many Copies.** Six parties have bought the same unique map, and are fighting over the last mules. The seller, hiding in a rain butt, will trade the real one for safe passage to the gate."
  - "**Bag Turned Out.** A bag of holding has burst in a doorway, and the crowd is helping itself. Its owner cares only about a stoppered black jar. Make a DC {13 + tier} Perception check to see which child has it."
  - "**Last Charge.** A famous knight, ninety and confused, is holding a footbridge against an army long dead. Crossbows have been sent for. Her squire begs you to play the relief column, or the enemy surrendering."
