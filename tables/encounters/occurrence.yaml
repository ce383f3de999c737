title: Occurrences
about: Roll what is happening, then its subject, and ask the Oracle how the two fit together.
dice: d20
columns: [What, Subject]
read: apart
join: "You come upon {What} {Subject}."
rows:
  - [a shouting match over, "a runaway {one of: bride | novice | hostage}"]
  - [a frantic search for, "a prize {one of: ram | falcon | stallion}"]
  - [a bribe being offered for news of, "a {one of: saint's | tyrant's | giant's} bones"]
  - [an ambush being laid for, "a {one of: tax collector | judge | recruiting sergeant} in disguise"]
  - [a grave being dug for, "a {one of: one-eyed | pregnant | famous} smuggler"]
  - [a botched attempt to hide, "a cartload of {one of: seed corn | crossbows | temple silver}"]
  - [a makeshift trial of, "a {one of: mule | skull | portrait} that speaks in your voice"]
  - [a silent ring of people kneeling round, "a child who {one of: foretells deaths | has never slept | owns the land you stand on}"]
  - [a rescue party arriving too late for, "a wounded {one of: griffon | ogre | pegasus}"]
  - [a mob with torches demanding, "a hedge witch's {one of: apprentice | cauldron | cat}"]
  - [two thieves falling out over, "a padlocked {one of: coffin | birdcage | sedan chair}"]
  - [a ransom changing hands for, "the last {one of: heir | servant | war banner} of a fallen house"]
  - [a price being agreed for, "a {one of: bell | plough | suit of armour} that will not keep still"]
  - [an armed escort deserting, "a foreign {one of: envoy | surveyor | merchant} with a sealed bag"]
  - [a guard being hired for, "a {one of: deserter | poacher | debtor} in leg irons"]
  - [a duel about to be fought over, "a {one of: statue | waxwork | scarecrow} that looks like you"]
  - [a collection being taken up for, "a stranded {one of: salt | wool | horse} trader"]
  - [a spy taking notes on, "a wagon of {one of: plague victims | captives | war wounded}"]
  - [a spell going badly wrong around, "a clutch of {one of: wyvern | cockatrice | dragon} eggs"]
  - [the dead and dying from a fight over, "{one of: someone you left for dead | someone who owes you money | the very thing that you are seeking}"]
