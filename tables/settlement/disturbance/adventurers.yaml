title: Adventurers' District Disturbance
about: Trouble among people who make their living from it.
dice: d10
marks: scene
rows:
  - "**Unsorted Loot.** A party has brought home {d4 + 2} chests, and one is a mimic. It has eaten the appraiser's hat and gone still again. Pick it out with a DC {13 + tier} Investigation check, and they pay you {link treasure/individual | a share}."
  - "**Four Shares, Three Survivors.** Swords are out over a dead woman's portion. One claimant is already bleeding. A DC {12 + tier} Persuasion check gets the blades put up; fail, and he is killed."
  - "**Torchbearers' Strike.** The hirelings have chained the guild doors, and are reading out the names of those left behind underground. The last was left two days ago, alive. They will draw you a map."
  - "**Followed Home.** Something has tracked a band of delvers all the way from its lair, and is going door to door. They are under a table with its egg. Return the egg, or {link fights/here, difficulty = hard | stand in its way}."
  - "**What They Brought Back.** A delver lies in the street with black veins spreading from a bite, and her friends have drawn lots to end it. She has {d4 + 1} hours. The cure grows where she was bitten, and she can still give directions."
  - "**The Sword Decides.** A talking blade has marched its exhausted owner into the street to challenge all comers. He is mouthing sorry. Disarm him with a DC {14 + tier} Athletics check, and it starts flattering you."
  - "**Early Wake.** A ranger has come back to find her friends auctioning her gear. They buried her themselves, and one has brought the ring that he took from her hand. She is wearing it too. She asks you to come and open the grave."
  - "**Short of Mules.** Two parties have paid for the same string of pack mules, and both leave at noon. The dealer offers {5 x tier} gp if you settle it, with a DC {12 + tier} Persuasion check."
  - "**Bag Turned Out.** A bag of holding has burst in a doorway, and the crowd is helping itself. Its owner cares only about a stoppered black jar. Make a DC {13 + tier} Perception check to see which child has it."
  - "**Stretchers.** A beaten company is coming in, with more wounded than bearers. Carry for an hour, and their scout tells you where they were ambushed, and by what."
