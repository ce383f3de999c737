title: Entertainment District Disturbance
about: Trouble in the playhouses and gaming dens, and in the trades behind them.
dice: d8
rows:
  - "**Real Dagger.** Someone switched the prop, and the leading man is dying to great applause. The manager wants the play kept going so that no suspect leaves. Take the part with a DC {12 + tier} Performance check, or search backstage."
  - "**Can't Lose.** A grey-faced clerk has won forty throws running and the house's men are closing in. He has tried to stop. He begs you to take the dice off his hands, and won't say what happens at fifty."
  - "**No Dive.** A prizefighter forgot to fall in the fourth, and is coming down the street with half the bookmakers in town behind her. Get her to the gate and she will split the purse of {40 x tier} gp."
  - "**Empty Cage.** The menagerie's owlbear is out. Its keeper says that it is old, toothless and fond of the hurdy-gurdy, and asks you to find it before the hunters do. The screams suggest a different animal."
  - "**The Long Reel.** Nobody in the dance hall has been able to stop since last night, least of all the fiddler. Cross the floor and cut a string: DC {13 + tier} Wisdom save, or dance an hour and gain a level of exhaustion."
  - "**Raid.** The watch has closed both ends of the street. A man in a sheet, whom you have seen on the coinage, offers you any one favour to swap clothes."
  - "**Shared Dream.** Every smoker in a poppy den has woken screaming about the same room, except one who hasn't woken. The proprietor will pay {25 x tier} gp if you take a pipe and fetch her out."
  - "**The Puppets Know.** A booth is acting out a crime that was never solved, with names. Hired fists are pushing through the children to reach it. If you get there first, you find nobody working the puppets, and one act to go."
