title: Market Square
about: What kind of market you have walked into.
dice: d10
rows:
  - "**Beast market.** Pens fill a space {(d4 + 4) x 20} ft. across. A sound mule is 8 gp, and a drover will look over your own mount for nothing."
  - "**Fish stalls.** The catch is sold from wet barrels. A crowd has formed round what came out of a sturgeon: {roll treasure/trinket | a trinket}."
  - "**Rag fair.** Everything is half price, and breaks on your first natural 1 with it. It was stripped from a battlefield, and has not been washed."
  - "**Covered market.** {3d6 + 6} sellers share one {if settlement_size = encampment: awning | roof}, and a warden checks any weight on request. Nearest is {roll settlement/merchant-here | a merchant}."
  - "**Wagon ring.** Foreign traders leave at dawn and want to go light. Roll twice for anything {link settlement/item-availability | you ask for}, and keep the better."
  - "**Hiring fair.** Shepherds hold crooks, maids hold mops, and one quiet woman holds a headsman's axe. Any of them costs 2 sp a day."
  - "**Flooded market.** Trade goes on from planks and barrel tops. A boy gropes for dropped goods, and has found a trapdoor down there."
  - "**Silent market.** Sellers leave their goods on mats and withdraw. You put down coins and come back later. Nobody has ever seen who runs the far row."
  - "**Unlicensed.** Every stall is on wheels. In {d10} minute(s) a whistle will blow, leaving you alone with whatever you are holding."
  - "**Dying market.** The stalls have been smashed, all but one. Its bruised owner will tell a customer who did it. You find {roll settlement/merchant-here | a merchant}."
