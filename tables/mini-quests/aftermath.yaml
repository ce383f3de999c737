title: Aftermath
about: Roll when the main monsters fall on levels 1 to 4. The result holds for the next level.
dice: d12
rows:
  - '**One Got Away.** A servant runs ahead, shouting. The first wandering group that you meet starts Aware.'
  - '**Last Words.** The dying leader names your costliest figure. Monsters count it as the weakest enemy.'
  - '**The Lamps Go Out.** Nobody can see more than 6 squares until you find the main chamber.'
  - '**The Prisoner.** A cook begs to come along (AC 12, 10 HP, Speed 6, no attack). Keep her alive to the next rest, and take one shop item free.'
  - '**Sprung Sluice.** Water follows you down. The first three sections are difficult terrain.'
  - '**Unpaid Wages.** The ledger shows that the guards below are owed a year. Wandering monsters take −4 on morale saves.'
  - '**Stolen Livery.** The cloaks nearly fit. In your first encounter, monsters that see you stay Unaware until you attack or come next to them.'
  - '**A Rival''s Letter.** It lists the next leader''s old wounds. Your first hit on a main monster deals 10 more damage.'
  - '**The Duty Roster.** You know when the watch changes. Once, ignore a wandering group and treat its section as empty.'
  - '**A Grudge.** Your cheapest figure takes the leader''s helmet and will not give it back. It gains +2 AC, and must charge whenever it can.'
  - '**Wake for the Fallen.** The singing goes on all night. You gain +2 on morale saves, but for awareness checks you always count as within 6.'
  - '**The Strongbox.** The key was round its neck. Inside, and yours for nothing: {roll mini-quests/shop, column Item | one roll on the Shop}.'
