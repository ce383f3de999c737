title: Goals
about: What the patron asks. Read the outcome only once the villain is beaten.
dice: d12
columns: [Ask, Outcome]
rows:
  - - "**The Taken of {adventure_town}.** The {villain_minions} of {adventure_villain} have carried off {d4 + 2} people to {adventure_lair}. Bring them home."
    - "You find the captives alive, in a locked store. They walk back to {adventure_town} ahead of you, and {adventure_patron} counts them in."
  - - "**The Bell of {adventure_town}.** Its bell kept the nights safe, until {adventure_villain} had it dragged to {adventure_lair}. Get it back."
    - "The bell is cracked, but whole. When it is rung again in {adventure_town}, the last of the {villain_minions} leave the district."
  - - "**The Tribute.** Each new moon {adventure_town} sends a cartload to {adventure_villain} at {adventure_lair}. Next time the price is a child. End it."
    - "No cart goes out at the new moon. {adventure_patron} has it broken up for the bonfire."
  - - "**Bitter Water.** The stream that feeds {adventure_town} has run foul since {adventure_villain} came to {adventure_lair}. Stop it at the source."
    - "You tip out the last vat. In {d4 + 1} days the stream runs clear, and {adventure_patron} is the first to drink."
  - - "**The Closed Road.** Nothing has reached {adventure_town} for a month: {villain_minions} take every wagon to {adventure_lair}. Deal with {adventure_villain}, who sends them."
    - "The first wagon comes through within the week, loaded with salt and letters."
  - - "**A Brother's Keeper.** {adventure_patron}'s brother went to {adventure_lair} to serve {adventure_villain}, and is not allowed to leave. Fetch him."
    - "He is thinner, and will not say what his work was. He comes home with you."
  - - "**The Muster.** {adventure_villain} is gathering {villain_minions} at {adventure_lair}, and means to march on {adventure_town}. Strike first."
    - "With no leader, the muster falls apart. {adventure_town} takes down its barricades."
  - - "**The Sleepers.** Each dawn, one more person in {adventure_town} does not wake. {adventure_villain} keeps their names in a book at {adventure_lair}. Burn it."
    - "The book burns slowly. In {adventure_town} the sleepers sit up all together, and ask what that smell is."
  - - "**Blood Price.** {adventure_villain} killed {adventure_patron}'s partner in the street, and went back to {adventure_lair}. Nobody else will go."
    - "You bring back proof. {adventure_patron} looks at it for a long time, then thanks you and goes back to work."
  - - "**The Seed Corn.** The {villain_minions} of {adventure_villain} have emptied the granary of {adventure_town}. Bring the grain back from {adventure_lair} before sowing."
    - "Two sacks in three are still dry. That is enough, and the fields are sown on time."
  - - "**The Signed Page.** A forebear of {adventure_patron} pledged all of {adventure_town} to {adventure_villain}, and the debt is due. The deed is kept at {adventure_lair}."
    - "You carry the deed home. It is read aloud in the square, and fed to a goat."
  - - "**The Digging.** {adventure_villain} has the {villain_minions} digging under {adventure_lair}, and each night the ground shakes harder in {adventure_town}. Stop the work."
    - "The shaft ends a few feet short of something warm. You fill it in, and the shaking stops."
