title: Patrons
about: Who asks for your help, and how you meet.
dice: d12
rows:
  - "**Reeve.** {adventure_patron} has nailed a notice to every door in {adventure_town}. You are the first to answer."
  - "**Innkeeper.** {adventure_patron} tears up your bill, bolts the best inn in {adventure_town} and sits down."
  - "**Healer.** {adventure_patron} talks to you between stitches. The wounded of {adventure_town} fill the yard outside."
  - "**Carter.** {adventure_patron} has walked back to {adventure_town}, with no cart, no horses and no second driver."
  - "**Priest.** {adventure_patron} dreamed of you three nights running, and is waiting at the edge of {adventure_town}."
  - "**Miller.** {adventure_patron} speaks for forty households of {adventure_town}, who have passed a hat round."
  - "**Watch captain.** {adventure_patron} has six guards for all of {adventure_town}, and has already lost two to this."
  - "**Moneylender.** {adventure_patron} holds half the debts in {adventure_town}, and would like the debtors to live."
  - "**Smith.** {adventure_patron} mends your gear for nothing, and only then says what is wrong in {adventure_town}."
  - "**Turncoat.** {adventure_patron} served {adventure_villain} until last week, and is hiding in a loft in {adventure_town}."
  - "**Heir.** {adventure_patron} has been lord of {adventure_town} for nine days, and the steward advises doing nothing."
  - "**Gravedigger.** {adventure_patron} keeps count for {adventure_town}, and shows you this month's page."
