title: Goals
about: What the patron asks. Read the outcome only once the villain is beaten.
dice: d12
columns: [Ask, Outcome]
rows:
  - - "**The Taken of {the_town}.** The {sworn_minions} of {the_villain} have carried off {d4 + 2} people to {the_lair}. Bring them home."
    - "You find the captives alive, in a locked store. They walk back to {the_town} ahead of you, and {the_patron} counts them in."
  - - "**The Bell of {the_town}.** Its bell kept the nights safe, until {the_villain} had it dragged to {the_lair}. Get it back."
    - "The bell is cracked, but whole. When it is rung again in {the_town}, the last of the {sworn_minions} leave the district."
  - - "**The Tribute.** Each new moon {the_town} sends a cartload to {the_villain} at {the_lair}. Next time the price is a child. End it."
    - "No cart goes out at the new moon. {the_patron} has it broken up for the bonfire."
  - - "**Bitter Water.** The stream that feeds {the_town} has run foul since {the_villain} came to {the_lair}. Stop it at the source."
    - "You tip out the last vat. In {d4 + 1} days the stream runs clear, and {the_patron} is the first to drink."
  - - "**The Closed Road.** Nothing has reached {the_town} for a month, because {sworn_minions} take every wagon to {the_lair}. Deal with {the_villain}, who sends them."
    - "The first wagon comes through within the week, loaded with salt and letters."
  - - "**A Brother's Keeper.** {the_patron}'s brother went to {the_lair} to serve {the_villain}, and is not allowed to leave. Fetch him."
    - "He is thinner, and will not say what his work was. He comes home with you."
  - - "**The Muster.** {the_villain} is gathering {sworn_minions} at {the_lair}, and means to march on {the_town}. Strike first."
    - "With no leader, the muster falls apart. {the_town} takes down its barricades."
  - - "**The Sleepers.** Each dawn, one more person in {the_town} does not wake. {the_villain} keeps their names in a book at {the_lair}. Burn it."
    - "The book burns slowly. In {the_town} the sleepers sit up all together, and ask what that smell is."
  - - "**Blood Price.** {the_villain} killed {the_patron}'s partner in the street, and went back to {the_lair}. Nobody else will go."
    - "You bring back proof. {the_patron} looks at it for a long time, then thanks you and goes back to work."
  - - "**The Seed Corn.** The {sworn_minions} of {the_villain} have emptied the granary of {the_town}. Bring the grain back from {the_lair} before sowing."
    - "Two sacks in three are still dry. That is enough, and the fields are sown on time."
  - - "**The Signed Page.** A forebear of {the_patron} pledged all of {the_town} to {the_villain}, and the debt is due. The deed is kept at {the_lair}."
    - "You carry the deed home. It is read aloud in the square, and fed to a goat."
  - - "**The Digging.** {the_villain} has the {sworn_minions} digging under {the_lair}, and each night the ground shakes harder in {the_town}. Stop the work."
    - "The shaft ends a few feet short of something warm. You fill it in, and the shaking stops."
