title: Government District Disturbance
about: Trouble at the courts, counting rooms and council doors.
dice: d8
marks: scene
rows:
  - "**Expelled.** Everyone born across the border must be gone by sunset, with what they can carry. Neighbours are already pricing the furniture. A weaver asks you to hold her deeds, or else to hide her father, who cannot walk."
  - "**The Missing Vote.** The council is tied on going to war, and its last member hasn't arrived. Her chair lies overturned two streets away. Ushers will hold the doors for one hour, and each faction offers {30 x tier} gp."
  - "**The Question.** Screams are coming from under the courthouse, and a clerk has walked out with the confession, dated tomorrow. Get it to the visiting judge, past her guards, with a DC {13 + tier} Athletics or Intimidation check. It names six more people."
  - "**Chosen by Lot.** The magistrate is picked from an urn each year, and the winner is clinging to a lamp post while ushers pull. The last three died in office. He will serve if you will taste his dinners for a week, at {5 x tier} gp a day."
  - "**Sword Tax.** As of this morning it is 1 gp a blade, and collectors are seizing any that lack a seal. Pay, hide yours with a DC {12 + tier} Sleight of Hand check, or hand it in until you leave."
  - "**Trial by Combat.** A laundress has invoked a forgotten law against her landlord. He has hired a champion. She has a paddle, 3 gp, and until noon to find someone better."
  - "**The Extra Name.** The census has come out one too high three times. The clerks have found the entry, in a hand that none of them writes, and offer {10 x tier} gp if you will call at the address."
  - "**Selective Fire.** Smoke is pouring from one room of the land registry, and the guards have orders to let it burn. An archivist tells you which box to save. Going in costs {dice (tier)d6} fire damage."
