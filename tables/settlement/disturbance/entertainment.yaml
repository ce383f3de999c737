title: Entertainment District Disturbance
about: Trouble in the playhouses and gaming dens, and in the trades behind them.
dice: d8
marks: scene
rows:
  - "**Real Dagger.** Someone switched the prop, and the leading man is dying to great applause. The manager wants the play kept going so that no suspect leaves. Take the part with a DC {12 + tier} Performance check, or search backstage."
  - "**Can't Lose.** A grey-faced clerk has won forty throws running and the house's men are closing in. He has tried to stop. He begs you to take the dice off his hands, and won't say what happens at fifty."
  - "**The Takings.** A troupe's manager has left with the week's money, and was seen at the carriers' yard. The players offer a quarter of the {40 x tier} gp if you reach him before the wagon goes."
  - "**Empty Cage.** The menagerie's owlbear has killed its keeper, and gone into a tent where children were watching the tumblers. Some are still under the benches. The owner offers {25 x tier} gp to whoever goes in."
  - "**The Long Reel.** Nobody in the dance hall has been able to stop since last night, least of all the fiddler. Cross the floor and cut a string: DC {13 + tier} Wisdom save, or dance an hour and gain a level of exhaustion."
  - "**Raid.** The watch has closed both ends of the street. A man in a sheet, whom you have seen on the coinage, offers his ring, worth {25 x tier} gp, to swap clothes."
  - "**Shared Dream.** Every smoker in a poppy den has woken screaming about the same room, except one who hasn't woken. The proprietor will pay {25 x tier} gp if you take a pipe and fetch her out."
  - "**The Puppets Know.** A booth is acting out a crime that was never solved, with names. Hired fists are pushing through the children to reach it. If you get there first, you find nobody working the puppets, and one act to go."
