title: Wilderness Clues
about: Something out here bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
marks: scene
rows:
  1-2: A camp hidden {roll wilderness/spot | nearby} has {d4 + 2} places to sleep, and one bloody stake to tie somebody to.
  3-4: Strips of a good silk shirt have been dropped, one every hundred yards. They lead off your route.
  5-6: A messenger lies dead {roll wilderness/spot | nearby}, with her satchel slit and her tongue cut out.
  7-8: Carrion birds circle something that is moving at a steady walking pace.
  9-10: A waymarker has been freshly painted with an arrow and a company's badge.
  11-12: A dead pigeon carries a message with your last three camps on it, and tonight's.
  13-14: An empty dye cask has been thrown away. The stain is the colour of the royal livery.
  15-16: A fresh grave {roll wilderness/spot | nearby} holds only armour, in good condition.
  17-18: Surveyors' flags run to the horizon in a dead straight line. Your destination is on it.
  19-20: Far off, a mirror flashes three times. The answer comes from just behind you.
  21-22: Someone has cached a week's food for two hundred, {roll wilderness/spot | nearby}.
  23-24: A passing trader saw the people that you seek, two days ago, and draws you their route.
  25-26: Hundreds of birds pass over in silence, all flying away from where you are going.
  27-28: The arrow in a drifter's corpse is fletched in the colours of people who are supposed to be on your side.
  29-30: "Frost lingers at noon in a row of long, narrow footprints{if environment = aquatic: , on the water}."
  31-32: A cooking fire {roll wilderness/spot | nearby} is still warm. Whoever lit it left in a hurry, heading north.
  33-34: The offerings at a shrine {roll wilderness/spot | nearby} have all been moved round to the back, where a new face is carved.
  35-36: Dozens of holes have been dug {roll wilderness/spot | nearby}. The last has the print of a chest at the bottom.
  37-38: A manacle lies {roll wilderness/spot | nearby}, stamped with a prison's mark. The hand is still in it.
  39-40: "An abandoned {if environment = aquatic: boat | litter} still has its silver. Only the passenger's seat has been cut out."
  41-42: "Someone has left fresh water in {roll wilderness/shelter | a shelter}, with a note: \"They went east. Don't follow by day.\""
  43-44: A scarecrow stands {roll wilderness/spot | nearby}, far from any field. It wears the coat of the person you were told to ask for.
  45-46: A hunter warns you of armed strangers ahead, and shows you a way to see their camp unseen.
  47-48: A leaking sack has left a thin trail of barley. It leads away from every known settlement.
  49-50: A bird's nest is lined with shreds of a royal pardon.
  51-52: Smoke rises each dawn from a ruin that everyone told you was empty.
  53-54: A lost boot has a built-up heel, hollow, with a wax seal inside.
  55-56: Every snare and net for a mile has been robbed. Somebody is living out here, and dares not buy food.
  57-58: "Cut into a post, a month ago at most: \"Gone on without you. Trust the ferryman, not his wife.\""
  59-60: In one circle, thirty paces across, it is plainly a different time of day.
  61-62: Straw dummies stand {roll wilderness/spot | nearby}, full of arrows. Each wears a paper mitre.
  63-64: Three heads are set on poles {roll wilderness/spot | nearby}. A fourth pole has been sharpened, and bears a name.
  65-66: Something heavy was dragged to {roll wilderness/shelter | a shelter}, and put down often on the way. It walked out.
  67-68: A dropped waybill lists picks, lamp oil and {d4 + 1} cages, for delivery to a place with no houses.
  69-70: A heap of cut hair lies {roll wilderness/spot | nearby}, with a razor and a cast-off nun's habit.
  71-72: The wind smells of incense for an hour each evening. It blows from the north-east.
  73-74: A lost map has been scraped and redrawn, to make one place seem farther than it is.
  75-76: One scale, broad as a shield, has a saddle gall worn into it.
  77-78: Local children will guide you to any place but one, and point to it with their elbows.
  79-80: "A drowned man lies {if environment = aquatic: on a raft, quite dry | far above any water}, with a ferry token in his fist."
  81-82: A plan of attack is laid out in pebbles {roll wilderness/spot | nearby}. The one on its own is probably you.
  83-84: Four iron rings are set in a slab {roll wilderness/spot | nearby}. The ropes on them have been strained until they cut flesh.
  85-86: "A stray {if environment = aquatic: skiff | pony} is loaded with mining tools and a christening gown."
  87-88: Two banners stand {roll wilderness/spot | nearby}, where a parley was held. One side's envoys are still here, face down.
  89-90: After dark, hammering comes up from far beneath you. It stops for meals.
  91-92: A lookout's diary notes everyone who passes. One traveller has gone by {d4 + 2} times, always in the same direction.
  93-94: A spring {roll wilderness/spot | nearby} has been capped with lead, and stamped with a guild's mark.
  95-96: A bloody splint lies discarded. Whoever wore it left at a run, two days after the break.
  97-98: Ash is falling from a clear sky. Some flakes still have writing on them.
  99-100: Something that you lost three camps ago is waiting at your next halt, cleaned and mended.
