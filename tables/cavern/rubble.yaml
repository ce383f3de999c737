title: Under the Cave-in
about: Roll for each hour that you spend shifting rock.
dice: d6
rows:
  1: "More comes down. Make a DC {11 + tier} Dexterity save or take {dice (tier)d8} bludgeoning damage. {link cavern/rubble | Keep digging}"
  2: "A boot, and then its owner, who still has {link treasure/individual | a purse}. {link cavern/rubble | Keep digging}"
  3: "Cut props: this roof was brought down on purpose, to hide {link clues/dungeon | a clue}. {link cavern/rubble | Keep digging}"
  4-6: "A gap that you can crawl through. {link cavern/tunnel | Go on}"
