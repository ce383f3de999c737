title: Military District Disturbance
about: Trouble in the barracks, armouries and drill yards.
dice: d8
marks: scene
rows:
  - "**Arrears.** Unpaid pikemen have turned a ballista on their own headquarters. The paymaster swears that he sent the chest, and has a receipt from an officer who doesn't exist. Find the chest by dusk, and {20 x tier} gp of it is yours."
  - "**The Levy.** Recruiters are marching off {2d4} farmhands, roped at the neck. One is plainly twelve. The sergeant will swap the lot for you, or stake them on a wrestling match: DC {14 + tier} Athletics."
  - "**Patrol Overdue.** A company lost thirty years ago is at the gate, no older, with an urgent warning. Nobody will open up. The commander, whose father leads them, asks you to go out and hear it."
  - "**Loose Remounts.** Twenty horses have broken out of the lines, and are making for the market. Turn them with a DC {13 + tier} Animal Handling check, and the sergeant pays {10 x tier} gp."
  - "**Inspection.** The general is at the corner, and the quartermaster has sold forty men's armour and invented the men. He offers {10 x tier} gp if you will stand in line and answer to Corporal Higgs. Higgs is about to get orders."
  - "**The Lash.** A scout is being flogged for spreading alarm, and the ranks are muttering. Between strokes she goes on reporting what she saw. It lies on your road, and she will guide whoever gets her down."
  - "**One in Ten.** A company that ran is drawing lots, and the losers hang at noon. A drummer says that their captain ran first. Get her a hearing from the general with a DC {14 + tier} Persuasion check."
  - "**Old Stock.** A rack of alchemist's fire has begun to sweat, next door to the infirmary. The engineers want steady hands for {25 x tier} gp. Make a DC {13 + tier} Dexterity check to carry it clear, or take {dice (2 x tier)d6} fire damage."
