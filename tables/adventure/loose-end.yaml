title: Loose Ends
about: What is left unsettled. Add it to your threads.
dice: d12
rows:
  - "**The letters to {the_villain}.** They give orders, and are signed with a drawing of a key."
  - "**The lieutenant who got away** from {the_lair} knows your face, and has the rest of the money."
  - "**The spy in {the_town}.** Someone sent word that you were coming, on {the_patron}'s own paper."
  - "**The sealed door at {the_lair}.** {the_villain} had barred it from this side."
  - "**The other towns on the list.** {the_town} was third of seven, and {roll settlement/name | another place} is fourth."
  - "**The heir of {the_villain}** is ten years old, was hiding in the room, and saw it all."
  - "**The body that is missing** from {the_lair}. You left {the_villain} on the floor, and the stain is there."
  - "**The masterless {sworn_minions}** have moved off toward {roll settlement/name | another place}."
  - "**The buyer who is due** at {the_lair} in {d6 + 6} days. What had {the_villain} promised to sell?"
  - "**The debt that passes to you.** {the_villain} owed a year's service to something, which now sends you a reminder."
  - "**The prisoner with no name,** whom you found at {the_lair}. Nobody in {the_town} has ever seen her, but she knows them all."
  - "**The portrait of {the_patron}** that hung at {the_lair}. It is at least eighty years old."
