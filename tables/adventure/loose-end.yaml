title: Loose Ends
about: What is left unsettled. Add it to your threads.
dice: d12
rows:
  - "**The letters to {adventure_villain}.** They give orders, and are signed with a drawing of a key."
  - "**The lieutenant who got away** from {adventure_lair} knows your face, and has the rest of the money."
  - "**The spy in {adventure_town}.** Someone sent word that you were coming, on {adventure_patron}'s own paper."
  - "**The sealed door at {adventure_lair}.** {adventure_villain} had barred it from this side."
  - "**The other towns on the list.** {adventure_town} was third of seven, and {roll settlement/name | another place} is fourth."
  - "**The heir of {adventure_villain}** is ten years old, was hiding in the room, and saw it all."
  - "**The body that is missing** from {adventure_lair}. You left {adventure_villain} on the floor, and the stain is there."
  - "**The masterless {villain_minions}** have moved off toward {roll settlement/name | another place}."
  - "**The buyer who is due** at {adventure_lair} in {d6 + 6} days. What had {adventure_villain} promised to sell?"
  - "**The debt that passes to you.** {adventure_villain} owed a year's service to something, which now sends you a reminder."
  - "**The prisoner with no name,** whom you found at {adventure_lair}. Nobody in {adventure_town} has ever seen her, but she knows them all."
  - "**The portrait of {adventure_patron}** that hung at {adventure_lair}. It is at least eighty years old."
