title: Errands
about: A quest's story. Rows 1–5 are fetches, 6–10 tyrants, 11–15 rescues and 16–20 clearings-out. Read the outcome once the boss is beaten.
dice: d20
columns: [Ask, Outcome]
rows:
  - text:
      - "**The Seed Corn of {the_town}.** The barn was broken open in the night, and the spilt grain leads to {the_lair}. The reeve, {the_patron}, has nine days left to sow. The drovers will not go near the place, for fear of {the_villain}."
      - "Most of the sacks are dry. All {the_town} turns out to sow by lantern, and a furrow is named after each of you."
    tags: [for 1]
  - text:
      - "**The Surgeon's Case.** {the_patron}, the only surgeon in {the_town}, dropped everything and ran from {the_villain}. The instruments were dragged off to {the_lair}, and a quarryman's leg will not wait past tomorrow."
      - "The case is dented, and nothing is missing. {the_patron} asks you to stay and hold the lamp. The quarryman keeps his leg."
    tags: [for 1]
  - text:
      - "**A Coffin for {the_town}.** A soldier was being carried home for burial when {the_villain} fell on the cart. Her brother {the_patron} has traced the coffin to {the_lair}. The grave is dug, and he will not let them fill it."
      - "You bring her home by morning. The coffin is heavier than it should be, and {the_patron} asks you not to mention that."
    tags: [for 1]
  - text:
      - "**The Charter of {the_town}.** It proves that the common is free land, and the judge sits in three days. The clerk, {the_patron}, hid it for safety in {the_lair}. That was before {the_villain} moved in."
      - "The judge reads it twice and finds for {the_town}. The landlord's steward writes down your names."
    tags: [for 1]
  - text:
      - "**The Lamp of {the_town}.** It has burned in the shrine for two hundred years, and nobody has died in childbirth there. Now it shines from {the_lair}, where {the_villain} keeps it. The midwife, {the_patron}, has twins due tonight."
      - "It is still alight. You set it in its niche, and from across the street come two thin, furious cries."
    tags: [for 1]
  - text:
      - "**The Road to {the_town}.** No cart has come through for a month, and salt costs more than silver. The carrier {the_patron} has lost three teams to {the_villain}, and has seen their harness hanging outside {the_lair}."
      - "The first wagon comes through within the week, with {the_patron} driving and a seat kept for you."
    tags: [for 2]
  - text:
      - "**The Lottery at {the_town}.** Each autumn one household draws the black bean, and leaves someone at {the_lair} for {the_villain}. This year the baker, {the_patron}, has drawn it, and would like you to go instead."
      - "The jar of beans is smashed on the green. The families who paid in other years do not come to watch."
    tags: [for 2]
  - text:
      - "**The Watch of {the_town}.** Twelve of them marched on {the_lair} to finish {the_villain}. Only the drummer, {the_patron}, came back, and can show you the way as far as the entrance."
      - "You carry out eleven badges. {the_patron} beats the march for them, all the way home."
    tags: [for 2]
  - text:
      - "**No Sleep in {the_town}.** Every night {the_villain} comes from {the_lair} and stands outside a different house. A week later, someone in that house is dead. Six nights ago it stood outside the house of {the_patron}, the weaver."
      - "The seventh night passes. {the_patron} opens the shutters at dawn, and finds no tracks in the dew."
    tags: [for 2]
  - text:
      - "**The Price on {the_villain}.** The sheriff, {the_patron}, has doubled it twice. Four hunters have gone from {the_town} to {the_lair}, and the inn is still holding their rooms. Bring back proof."
      - "{the_patron} looks into the sack, closes it quickly and takes down the notice. There is another behind it."
    tags: [for 2]
  - text:
      - "**The Dare.** The boys of {the_town} prove themselves by spending an hour in {the_lair}. Nobody told them that {the_villain} is back. The smith, {the_patron}, had a son go in at noon, and it is getting dark."
      - "He is hoarse and filthy, but unhurt. On the way home he asks whether it counts as an hour."
    tags: [for 3]
  - text:
      - "**A Wedding at {the_town}.** The groom was seized on the way to church, and {the_villain} has him in {the_lair}. The bride, {the_patron}, has paid for the feast, and says that it will keep until morning."
      - "They are married at sunrise, with him still in rags. You are seated at the top table."
    tags: [for 3]
  - text:
      - "**The Witness.** {the_patron} will hang in {the_town} tomorrow, for a killing that was the work of {the_villain}. A pedlar saw it done, and was carried off alive to {the_lair}."
      - "The pedlar gives her evidence from the foot of the scaffold. {the_patron} is untied, and has to be helped down the steps."
    tags: [for 3]
  - text:
      - "**The Dyke-Master of {the_town}.** She alone knows the order of the sluices, and {the_villain} has taken her to {the_lair}. Her apprentice, {the_patron}, has tried two of them. The water is now in the lower street."
      - "She shouts the order from your shoulders as you run. The water stops one step below the granary door."
    tags: [for 3]
  - text:
      - "**The Knocking.** A surveyor from {the_town} vanished in {the_lair} a month ago, and {the_villain} was blamed. His partner, {the_patron}, went to leave flowers there, and heard their private signal being tapped out."
      - "He is thin, and glad of the light. He says that he has had his hands tied all month, and has tapped on nothing."
    tags: [for 3]
  - text:
      - "**Winter Quarters.** Fire has taken half of {the_town}, and sixty people need shelter before the snow. The priest, {the_patron}, means to camp them in {the_lair}. First {the_villain} must go, and everything that follows it."
      - "They move in behind you with brooms and bedding. By evening there is washing hung across the place where you fought."
    tags: [for 4]
  - text:
      - "**The Bequest.** {the_patron}, a cobbler of {the_town}, has inherited {the_lair} from an uncle, along with the tax on it. A buyer is coming on market day. The will did not mention {the_villain}."
      - "The sale goes through. {the_patron} measures you for boots, and will not hear of payment."
    tags: [for 4]
  - text:
      - "**The Count.** The shepherd {the_patron} keeps a tally of what goes into {the_lair}. It was three in spring and nine at midsummer. They gather to {the_villain}, and when there are thirty they will come for {the_town}."
      - "{the_patron} crosses them off as you report them. The tally has one mark left over."
    tags: [for 4]
  - text:
      - "**The Well at {the_town}.** Its spring rises under {the_lair}, where {the_villain} and its followers throw what they have finished with. The healer, {the_patron}, has forty sick and no more beds."
      - "You spend a day hauling out the worst of it. In a week the fever breaks, and {the_patron} sleeps for two days."
    tags: [for 4]
  - text:
      - "**The Pilgrims' Way.** Three hundred pilgrims leave {the_town} at dawn, and their vow takes them barefoot through {the_lair}. They will not hear of going round {the_villain}. Their guide, {the_patron}, begs you to go through first."
      - "They pass through singing, and see nothing amiss. Several tell you that faith kept them safe."
    tags: [for 4]
