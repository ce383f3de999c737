title: Public Square
about: Where people gather when they aren't buying anything.
dice: d12
rows:
  - "**Speakers' ground.** Anyone on a box may say anything until the sandglass runs out. The watch waits beside it, taking notes."
  - "**The green.** Archery practice is compulsory today, visitors included. Hit AC {14 + tier} three times running to win a ham and a sergeant's attention."
  - "**Scaffold yard.** Carpenters are building for tomorrow, and windows are being let. The prisoner's mother is going from door to door with a petition."
  - "**Washing place.** Stone troughs ring a spring, and nothing in town goes undiscussed. Wring sheets for an hour to hear {link people/rumour | a rumour}."
  - "**Chequered court.** Two old rivals play chess from their balconies, with hired people as pieces. One needs a knight. Captures are wrestled."
  - "**Parade ground.** Bare gravel, {(d6 + 4) x 30} ft. across, made to be marched on. Everyone walks round the edge, and a man in a tower notes who doesn't."
  - "**Old arena.** Houses fill the seating and beans grow in the sand. The beast lifts still work, and one came up last night."
  - "**Coaching circle.** Five roads meet, amid trunks and farewells. A girl has met every coach for a month, holding up a name that you know."
  - "**Locked garden.** Only residents have keys. A nursemaid is calling through the railings that she can't find one of the twins, or the pond."
  - "**Camp.** {3d10 + 10} families from a burnt village have pitched tents round the fountain. They can tell you just what lies on the road ahead."
  - "**Dancing floor.** Boards are laid under a lime tree each evening. To refuse a partner is an insult, and to accept three times is a betrothal."
  - "**Boundary square.** A brass line divides two lords' law. Gamblers sit on one side, drinkers on the other, and a corpse lies across it, unclaimed."
