title: Market Square
about: What kind of market you have walked into.
dice: d10
rows:
  - "**Beast market.** Pens fill a yard {(d4 + 4) x 20} ft. across, and bids are made by hidden handshake. Be careful whom you greet."
  - "**Fish steps.** The catch is sold off wet stairs. A crowd has formed round what came out of a sturgeon: {roll treasure/trinket | a trinket}."
  - "**Rag fair.** Everything is second-hand and half price, and breaks on your first natural 1 with it. Some of it was on washing lines this morning."
  - "**Covered hall.** {3d6 + 6} stalls stand under a painted roof. A court in the corner tries cheats on the spot, and is a juror short. Nearest is {roll settlement/merchant-here | a merchant}."
  - "**Wagon ring.** Foreign traders leave at dawn and want to go light. Roll twice for anything {link settlement/item-availability | you ask for}, and keep the better."
  - "**Hiring fair.** Shepherds hold crooks, maids hold mops, and one quiet woman holds a headsman's axe. Any of them costs 2 sp a day."
  - "**Flooded square.** Trade goes on from punts and upstairs windows. A boy dives for dropped goods, and has found a door down there."
  - "**Silent market.** Sellers leave their goods on mats and withdraw. You put down coins and come back later. Nobody has ever seen who runs the far row."
  - "**Unlicensed.** Every stall is on wheels. In {d10} minute(s) a whistle will blow, leaving you alone with whatever you are holding."
  - "**Dying market.** One trader is left in a space meant for a hundred, and will tell any customer who frightened off the rest. You find {roll settlement/merchant-here | a merchant}."
