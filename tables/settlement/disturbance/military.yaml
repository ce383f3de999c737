title: Military District Disturbance
about: Trouble in the barracks, armouries and drill yards.
dice: d8
rows:
  - "**Arrears.** Unpaid pikemen have turned a ballista on their own headquarters. The paymaster swears that he sent the chest, and has a receipt from an officer who doesn't exist. Both sides will give you until dusk."
  - "**The Levy.** Recruiters are marching off {2d4} farmhands, roped at the neck. One is plainly twelve. The sergeant will swap the lot for you, or stake them on a wrestling match: DC {14 + tier} Athletics."
  - "**Patrol Overdue.** A company lost thirty years ago is at the gate, no older, with an urgent warning. Nobody will open up. The commander, whose father leads them, asks you to go out and hear it."
  - "**Remount.** A half-broken griffon has reached the armoury roof with a cadet hanging from one stirrup. Climb up and make a DC {14 + tier} Animal Handling check. It keeps looking towards the same hill, where its nest was."
  - "**Inspection.** The general is at the corner, and the quartermaster has sold forty men's armour and invented the men. He offers {10 x tier} gp if you will stand in line and answer to Corporal Higgs. Higgs is about to get orders."
  - "**The Lash.** A scout is being flogged for spreading alarm, and the ranks are muttering. Between strokes she goes on reporting what she saw. It lies on your road, and she will guide whoever gets her down."
  - "**Prisoner Exchange.** The enemy captain is due to be handed over in an hour, and has died in his cell. You are about his height. Twelve captives come home if the trick lasts to the middle of the bridge."
  - "**Old Stock.** A rack of alchemist's fire has begun to sweat, next door to the infirmary. The engineers want steady hands for {25 x tier} gp. Make a DC {13 + tier} Dexterity check to carry it clear, or take {dice (2 x tier)d6} fire damage."
