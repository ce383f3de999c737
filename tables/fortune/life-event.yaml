title: Life Events
about: Ordinary life finds a hero. Whether it turns out well is up to you.
dice: d20
rows:
  - "**Godparent.** A couple you barely recall have named a baby after you. The naming feast is in {2d6} days, and custom expects a gift taken from a monster."
  - "**The Biographer.** A thin young scribe means to follow you for a week and write it all down. He has already decided how it ends."
  - "**Half a Mill.** You have won it in a raffle that you do not recall entering. The other half belongs to someone who has not spoken to a partner since the flood."
  - "**Called as Witness.** A court wants your account of an old fight, within {2d6 + 6} days. Both sides have sent a present."
  - "**First Grey Hair.** Or whatever your kind gets. Name one thing that you meant to have done by now. Gain inspiration when you take a real step towards it."
  - "**The Portrait.** A parcel brings the only likeness of your mother, painted before you were born. She is wearing armour. The painter still lives, {d6 + 1} days away."
  - "**Your Old Sweetheart's Wedding.** You are invited. They have nobody else left to give them away."
  - "**The Assessor.** Treasure, it seems, is taxable. Pay {level x 10} gp, or escort her to the next name on her list, who is a troll."
  - "**Feast Day.** It is your people's great holiday, and nobody here has heard of it. Keep it properly, with at least one guest, and you both gain inspiration."
  - "**Last Lesson.** The woman who taught you your letters is failing, and has asked for you. She lives {2d6} days away, and has kept something that you wrote."
  - "**Reunion.** Those you trained with are meeting at the old place in {3d6} days. One has done suspiciously well, and one is not answering letters."
  - "**The Sign of You.** An inn has taken your name and painted your face over its door. The beer is terrible, and people are starting to blame you."
  - "**An Apology.** Your childhood bully has found religion, and is walking the land making amends. You are forty-first on the list. The forty-second is your enemy."
  - "**The Egg.** It was in your blanket when you woke, as big as a loaf and blue as slate. It hatches in {2d6} days. Until then it must not be dropped."
  - "**Left Luggage.** A trunk that you lost years ago catches up, with {2d6} gp owing. Your things are all there, and so is {roll treasure/trinket | a trinket} that was never yours."
  - "**Selling Up.** Your family is leaving the old house. If you want what you hid under the hearthstone, you have a month."
  - "**A Friendly Wager.** Another adventurer bets {level x 20} gp on finishing your quest before you do, and insists on buying breakfast first."
  - "**Chess by Post.** A carrier hands you an opening move from an unknown opponent. The pieces are named after local people."
  - "**The Comet.** It last came on the night you were born. Your people hold that a vow made under it cannot fail, or be taken back. It sets in three days."
  - "**New Borders.** A treaty signed {roll fortune/news-delay | some time ago} has moved your birthplace into the next kingdom. Both crowns would like your oath."
