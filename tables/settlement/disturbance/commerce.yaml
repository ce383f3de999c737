title: Commerce District Disturbance
about: Trouble among bankers, brokers and traders.
dice: d8
marks: scene
rows:
  - "**Run on the Bank.** Depositors are at the doors with a bench. The banker has the gold, but it is across town in a dung cart. Bring it through the crowd within the hour for {30 x tier} gp."
  - "**Fairy Money.** Coins are turning to beech leaves in every till, along with {d6} sp of yours. A moneychanger has traced them to one cheerful customer, and needs you to reach him before he signs for the orphanage."
  - "**Snatched Satchel.** A courier has been knocked down, and the thief is 60 ft. off with her bills of exchange. Run him down with a DC {13 + tier} Athletics check, and her firm pays {15 x tier} gp."
  - "**Lot Nineteen.** An auction of unclaimed crates has stopped because something in one is whispering each bid before it is made. A veiled bidder doubles her offer to take it unopened. The bid stands at {20 x tier} gp, and there is a crowbar by your foot."
  - "**Sealed Until Morning.** A clerk is shut in a vault with an hour's air. Its owner would sooner lose the clerk than the door. A DC {15 + tier} check with thieves' tools opens it in time."
  - "**Onion Fever.** A single striped bulb now costs more than a house, and a porter has just eaten one. He runs behind you. With a DC {13 + tier} Nature check, you can tell the mob that the stripes are paint."
  - "**Called In.** A lender is taking a ruined draper's children as bound servants, and the papers are in order. The debt is {30 x tier} gp. The cart leaves at dusk, with one guard."
  - "**Paper Storm.** A bookkeeper on a roof is throwing down her employer's secret letters, page by page, while his men climb towards her. The page at your feet names someone from your quest. She has the rest."
