title: Scribes' District Disturbance
about: Trouble among copyists, printers and libraries.
dice: d8
marks: scene
rows:
  - "**Blank by Morning.** Something is eating the words out of books, shop by shop, and has nearly reached the hall of debts. The librarians will pay {25 x tier} gp to stop it. The debtors offer half as much if you are slow."
  - "**Seized Press.** The watch is smashing type in search of a pamphleteer called Wasp. A small grey proofreader hands you a heavy basket, calls you her dear cousin, and takes your arm."
  - "**Copying Error.** An apprentice has duplicated a glyph of warding into {d4 + 2} prayer books, all delivered this morning. Evening service is in an hour. He gives you the addresses, and offers {10 x tier} gp."
  - "**Burst Gutter.** Water is pouring into a copy shop, and a year's work is on the low shelves. Help carry for an hour, and the owner gives you a map of the country for three days around."
  - "**Overdue.** Armed librarians have surrounded a house and are counting to a hundred. The borrower shouts that if he stops reading aloud, the thing in chapter nine gets out. His voice is going. Can you take over?"
  - "**Tomorrow's News.** A broadsheet has come off the press with a list of tonight's dead, and the printer didn't set it. Those named are gathering outside. They offer {15 x tier} gp if you find what they have in common before dark."
  - "**The Copyist's Hand.** A scribe is to lose his hand at noon for forging a deed. His master wrote it. A DC {13 + tier} Investigation check proves that from the shop's daybook, if you can get hold of it."
  - "**Shelf Fall.** The great library's stacks have toppled in a row, with a scholar underneath. Dig her out with a DC {12 + tier} Athletics check and she will research one question free. She says that they were pushed."
