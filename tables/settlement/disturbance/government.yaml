title: Government District Disturbance
about: Trouble at the courts, counting rooms and council doors.
dice: d8
rows:
  - "**Legally Dead.** A slip of the pen has killed everyone in one parish, and their houses are being sold. They have come to protest in shrouds. The dead can't file an appeal, so they need you to, and somebody will try to stop you."
  - "**The Missing Vote.** The council is tied on going to war, and its last member hasn't arrived. Her chair lies overturned two streets away. Ushers will hold the doors for one hour, and each faction offers {30 x tier} gp."
  - "**Late Pardon.** A courier with a bolt in her leg thrusts a paper at you. The hanging is at the next bell, across a packed square. A DC {13 + tier} Athletics or Intimidation check gets you there. The archer is still about."
  - "**Chosen by Lot.** The magistrate is picked from an urn each year, and the winner is clinging to a lamp post while ushers pull. The last three died in office. He will serve if you will taste his dinners for a week, at {5 x tier} gp a day."
  - "**Sword Tax.** As of this morning it is 1 gp a blade, and collectors are seizing them by the barrowload. A DC {12 + tier} Investigation check shows that the decree is forged. Who wants the town disarmed by tonight?"
  - "**Trial by Combat.** A laundress has invoked a forgotten law against her landlord. He has hired a champion. She has a paddle, and until noon to find someone better."
  - "**The Envoy's Gift.** A lizardfolk embassy has been left in a corridor for three days, and has begun painting itself for war. Nobody understood that the eel was a question. With a DC {13 + tier} History check, you do."
  - "**Selective Fire.** Smoke is pouring from one room of the land registry, and the guards have orders to let it burn. An archivist tells you which box to save. Going in costs {dice (tier)d6} fire damage."
