title: Life Events
about: Ordinary life finds a hero. Whether it turns out well is up to you.
dice: d20
marks: scene
rows:
  - "**Godparent.** A couple whom you once helped have named a baby after you. The naming feast is in {2d6} days. Go, and you gain inspiration and a bed whenever you pass."
  - "**Word from Home.** Raiders have burnt the place where you grew up, {2d6} days from here. The letter lists the dead, and then those who were taken. Your cousin is on the second list."
  - "**Half a Mill.** A debtor has signed it over to you. It will pay {level x 5} gp a month once someone clears out whatever has stopped the wheel. Your partner would buy you out for {level x 20} gp."
  - "**Called as Witness.** A court wants your account of an old fight, within {2d6 + 6} days. It pays 10 gp for the journey. Stay away, and the fine is {level x 10} gp."
  - "**Old Wound.** It has opened again, and smells bad. Your hit point maximum drops by {level} until a healer cuts it clean, which costs {level x 5} gp and a day in bed."
  - "**The Portrait.** A parcel brings a likeness of you, with the scar that you got last month. It is dated before you were born. The painter's address is on the back, {d6 + 1} days away."
  - "**Your Old Sweetheart's Wedding.** It is in {2d6} days, and you are asked to give them away. Everyone else who was asked has been out with them too, and refused."
  - "**The Assessor.** Treasure, it seems, is taxable. Pay {level x 10} gp, or escort her to the next name on her list, who is a troll."
  - "**Feast Day.** It is your people's great holiday, and nobody here has heard of it. Keep it properly, with at least one guest, and you both gain inspiration."
  - "**Last Lesson.** The woman who trained you writes that she has one more thing to show you. She lives {2d6} days away. Spend a week with her, and gain proficiency with a tool of your choice."
  - "**Reunion.** Those you trained with are meeting at the old place in {3d6} days. Two have been murdered since the invitations went out, in the order of the old roll call. You are fifth, and could still warn the third."
  - "**The Sign of You.** An inn has taken your name and painted your face over its door. The beer is terrible, and people are starting to blame you."
  - "**An Apology.** Your childhood bully has found religion, and is walking the land making amends. You are forty-first on the list. The forty-second is your enemy."
  - "**The Egg.** It was in your blanket when you woke, as big as a loaf and blue as slate. When you speak, something inside repeats the last word. Keep it warm, and it hatches in {2d6} days."
  - "**Left Luggage.** A trunk that you lost years ago catches up, with {2d6} gp owing. Your things are all there, and so is {roll treasure/trinket | a trinket} that was never yours."
  - "**Selling Up.** Your family is leaving the old house in a month. Go and help with the move, and your share of the sale is {level x 15} gp."
  - "**A Rival.** Another adventurer has taken up your quest, and bets {level x 20} gp on finishing first. If you accept, roll a d6 each dawn. She gets there on her third 6."
  - "**Chess by Post.** A carrier hands you an opening move from an unknown opponent, and waits for your reply. The pieces are named after local people. The pawn that was moved left home this morning."
  - "**The Comet.** It last came on the night you were born, and while it hangs there you have no pulse. It sets in three days. Make a vow before then, and gain inspiration when you keep it."
  - "**New Borders.** A treaty signed {roll fortune/news-delay | some time ago} has moved your birthplace into the next kingdom. Swear to the new crown within the year, or your family loses its land."
