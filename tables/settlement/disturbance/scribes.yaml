title: Scribes' District Disturbance
about: Trouble among copyists, printers and libraries.
dice: d8
rows:
  - "**Blank by Morning.** Something is eating the words out of books, shop by shop, and has nearly reached the hall of debts. The librarians will pay {25 x tier} gp to stop it. A delegation of debtors will pay you to be slow."
  - "**Seized Press.** The watch is smashing type in search of a pamphleteer called Wasp. A small grey proofreader hands you a heavy basket, calls you her dear cousin, and takes your arm."
  - "**Copying Error.** An apprentice has duplicated a glyph of warding into {d4 + 2} prayer books, all delivered this morning. Evening service is in an hour. He has the addresses, but not the legs."
  - "**One Hand.** Two families have learned that the same letter-writer conducted both sides of their children's courtship, and improved it. The couple meet today. Besieged, he asks you to get a last note to each, telling the truth."
  - "**Overdue.** Armed librarians have surrounded a house and are counting to a hundred. The borrower shouts that if he stops reading aloud, the thing in chapter nine gets out. His voice is going. Can you take over?"
  - "**Tomorrow's News.** A broadsheet has come off the press with a list of tonight's dead, and the printer didn't set it. Those named are gathering outside. They have only one thing in common, and hire you to find what."
  - "**Off the Map.** Cartographers are brawling over a village that one invented to catch copyists. A woman has just arrived from it, asking for help. Either man will pay {20 x tier} gp if you go back with her and look."
  - "**Shelf Fall.** The great library's stacks have toppled in a row, with a scholar underneath. Dig her out with a DC {12 + tier} Athletics check and she will research one question free. She says that they were pushed."
