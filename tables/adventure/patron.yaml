title: Patrons
about: Who asks for your help, and how you meet.
dice: d12
rows:
  - "**Reeve.** {the_patron} has nailed a notice to every door in {the_town}. You are the first to answer."
  - "**Innkeeper.** {the_patron} tears up your bill, bolts the best inn in {the_town} and sits down."
  - "**Healer.** {the_patron} talks to you between stitches. The wounded of {the_town} fill the yard outside."
  - "**Carter.** {the_patron} has walked back to {the_town}, with no cart, no horses and no second driver."
  - "**Priest.** {the_patron} dreamed of you three nights running, and is waiting at the edge of {the_town}."
  - "**Miller.** {the_patron} speaks for forty households of {the_town}, who have passed a hat round."
  - "**Watch captain.** {the_patron} has six guards for all of {the_town}, and has already lost two to this."
  - "**Moneylender.** {the_patron} holds half the debts in {the_town}, and would like the debtors to live."
  - "**Smith.** {the_patron} mends your gear for nothing, and only then says what is wrong in {the_town}."
  - "**Turncoat.** {the_patron} served {the_villain} until last week, and is hiding in a loft in {the_town}."
  - "**Heir.** {the_patron} has been lord of {the_town} for nine days, and the steward advises doing nothing."
  - "**Gravedigger.** {the_patron} keeps count for {the_town}, and shows you this month's page."
