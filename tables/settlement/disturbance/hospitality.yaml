title: Hospitality District Disturbance
about: Trouble at the inns, cookshops and lodging houses.
dice: d8
marks: scene
rows:
  - "**Room Six.** A guest has come back from breakfast to find a wall where her door was, with her husband behind it. The landlord says that there has never been a room six. She shows you the key."
  - "**Bad Stew.** Diners are collapsing all down the street, and the cook is being fitted for a rope. A DC {12 + tier} Medicine check traces it to the well, in time to save her and the next to drink."
  - "**The Reckoning.** A hill giant has eaten an inn's whole winter stock, and is offering a cow that isn't his. Get him to pay or leave, with a DC {13 + tier} Persuasion check, and the landlady boards you free for a year."
  - "**Quarantine.** The watch is nailing up a lodging house. A physician calls from a window that the spots wash off, and that someone wants one guest kept in until the ships sail. She lowers a sheet."
  - "**No Room.** An innkeeper has put a sick pedlar out in the sleet, and the other guests are burning his bedding. His daughter offers their whole stock, worth {15 x tier} gp, for a roof tonight. Every door in the row is shut."
  - "**Taproom Brawl.** Drovers and bargemen are fighting, and it has spread to the yard. The landlord offers {5 x tier} gp and a room if you end it: DC {13 + tier} Intimidation. Fail, and take {dice (tier)d6} bludgeoning damage."
  - "**Dry Cellars.** Every cask in the row has been drained from below on the eve of the fair. The publicans have found a hole, and can hear singing. They will pay {20 x tier} gp if you {link cavern/start | go down}."
  - "**The Hearth Is Leaving.** An inn's household spirit, insulted by the new owner, is flinging out the crockery before it goes. No fire will light in the street. A DC {12 + tier} Persuasion check gets it to stay, and the street gives you a week's meals."
