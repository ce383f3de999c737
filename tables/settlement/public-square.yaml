title: Public Square
about: Where people gather when they aren't buying anything.
dice: d12
rows:
  - "**Speakers' ground.** Anyone on a box may speak until the sandglass runs out. Ask a question from it, and a DC {12 + tier} Persuasion check gets an answer."
  - "**The butts.** Archery practice is open to visitors. Hit AC {14 + tier} three times running to win a ham, good for three days' rations."
  - "**Gallows ground.** Carpenters are building for tomorrow. The prisoner's brother says that one witness could clear her, and lives half a day away."
  - "**Washing place.** Troughs ring a spring, and nothing goes undiscussed. Wring sheets for an hour to hear {link people/rumour | a rumour}."
  - "**Chequered ground.** Two rivals play chess with hired people as pieces. One needs a knight, at 5 sp a game. Captures are wrestled."
  - "**Drill ground.** Bare earth, {(d6 + 4) x 30} ft. across. Dust rises from it in step, though nobody is marching."
  - "**Fighting ring.** Debtors are made to box here until one cannot stand. Take a man's place and win, with a DC {13 + tier} Athletics check, and he goes free."
  - "**Wagon halt.** Carters load here, and sell a seat to the next settlement for 5 sp. One leaves within the hour."
  - "**Fenced garden.** A nursemaid is calling through the palings that she can't find one of the twins, or the pond."
  - "**Refuge.** {3d10 + 10} people from burnt farms are sleeping in the open. They can tell you who did it, and which road the raiders took."
  - "**Dancing floor.** Boards are laid each evening, and strangers are fetched in. Dance until the end, and someone offers you a bed and breakfast."
  - "**Boundary square.** A line of pegs divides two lords' law. Gamblers sit on one side, drinkers on the other, and a corpse lies across it, unclaimed."
