title: Artisan District Disturbance
about: Trouble at the looms, kilns and benches.
dice: d8
marks: scene
rows:
  - "**Unlicensed Work.** Guild wardens are carrying off a joiner's tools, because she is not a member. The fee is 10 gp. Pay it, or win her a month's grace with a DC {12 + tier} Persuasion check, and she mends your gear for nothing."
  - "**Fast Colour.** A dye vat has burst and stained half the street blue to the knee. One set of blue footprints leads into the jeweller's, who was robbed in the confusion and will pay {20 x tier} gp to see where they end."
  - "**Knocking in the Kiln.** The potter has just bricked it up and lit it. Breaking in takes a DC {13 + tier} Strength check and ruins a year's work. He says that he hears nothing, and stands in your way."
  - "**Too Good a Likeness.** A carter has recognised her missing partner in a sculptor's yard, down to a scar under the shirt. The sculptor swears that he only buys them in. A delivery is due tonight."
  - "**Loom Breakers.** Weavers with mallets surround a shed where cloth makes itself all night. Both sides ask you to look inside first. You find {d4 + 2} sprites in iron anklets."
  - "**Toys Recalled.** Every wooden soldier sold this month has marched back to the toymaker's and laid siege. From upstairs he shouts that the timber came cheap, from a certain grove. Someone must carry an apology."
  - "**The Gilders' Shakes.** Apprentices are being turned off, one by one, as the quicksilver ruins their hands. They have barred themselves in with the temple's new idol and a crucible. They ask you to carry their terms, before the guild sends cudgels."
  - "**Roof Down.** A workshop's loft has fallen in under its stock, with two apprentices beneath. Lift the beam with a DC {13 + tier} Athletics check. If you fail, help comes in time for only one."
