title: Wilderness Clues
about: Something out here bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
rows:
  1-2: A hidden camp has {d4 + 2} places to sleep and one stake to tie somebody to.
  3-4: Strips of a good silk shirt are knotted to the scrub, one every hundred paces. They are getting smaller.
  5-6: A horse has been ridden to death here. Its brand was cut away afterwards.
  7-8: Vultures circle something that is moving at a steady walk.
  9-10: One name has been burnt off the signpost.
  11-12: A dead pigeon carries a message with your last three camps on it, and tonight's.
  13-14: The stream runs blue with dye for an hour, then clears.
  15-16: A fresh grave holds only armour, in good condition.
  17-18: Surveyors' pegs cross the wild in a dead straight line. Your destination is on it.
  19-20: Far off, a mirror flashes three times. The answer comes from just behind you.
  21-22: Someone has cached oats for two hundred horses.
  23-24: Every sheep in a strayed flock has been shorn of one square patch.
  25-26: Every nest in the wood has been abandoned, with the eggs still in it.
  27-28: A snapped arrow is fletched in the colours of people who are supposed to be on your side.
  29-30: Frost lingers at noon in a row of long, narrow footprints.
  31-32: Orange peel, dropped in one neat spiral. You know only one person who does that.
  33-34: A wayside shrine's offerings have all been moved round to the back, where a new face is carved.
  35-36: Dozens of holes have been dug here, all knee deep. The last has a square print at the bottom.
  37-38: A stag goes by with a manacle and a yard of chain caught in its antlers.
  39-40: An abandoned wagon still has its silver. Only the passenger seat has been cut out.
  41-42: Wolves have followed this trail for miles. Here, all together, they turned back.
  43-44: A scarecrow wears the coat of the person you were told to ask for.
  45-46: The bridge ropes were cut from the far side, and a basket of food left on this one.
  47-48: Barley is sprouting in a thin line, where a sack leaked. It leads away from every known farm.
  49-50: A bird's nest is lined with shreds of a royal pardon.
  51-52: Smoke rises each dawn from a ruin that everyone told you was empty.
  53-54: A lost boot has a built-up heel, hollow, with a wax seal inside.
  55-56: The hunters' traps have all been sprung with the same walking stick.
  57-58: "Cut into a boulder, a month ago at most: \"Gone on without you. Trust the ferryman, not his wife.\""
  59-60: A circle of ground, thirty paces across, is a full season ahead of the rest.
  61-62: Straw dummies stand full of arrows. Each wears a paper mitre.
  63-64: A pedlar's pack has been emptied and sorted by size. Only the needles are gone.
  65-66: Something heavy was dragged this way, and was put down often to rest. Later, it walked.
  67-68: The swallows are flying south {d4 + 1} months early.
  69-70: A heap of cut hair lies by a pool, with a razor and a cast-off nun's habit.
  71-72: Wild honey here tastes of incense. The bees come from the north-east.
  73-74: A milestone has been dug up and reset, to make somewhere seem farther than it is.
  75-76: One scale, broad as a shield, has a saddle gall worn into it.
  77-78: Shepherds' children will guide you to any place but one, and point to it with their elbows.
  79-80: A drowned man lies on a hilltop, with a ferry token in his fist.
  81-82: In the mud is a plan of attack, drawn with a stick. The pebble on its own is probably you.
  83-84: Lightning has struck the same flat rock so often that it is glass. Four iron rings are set in it.
  85-86: A pack pony grazes loose, loaded with mining tools and a christening gown.
  87-88: Both sides of a parley left their banners standing, and went off together.
  89-90: After dark, hammering comes up through the ground. It stops for meals.
  91-92: A hermit's diary notes everyone who passes. One traveller has gone by {d4 + 2} times, always in the same direction.
  93-94: The spring has been capped with lead, and stamped with a guild's mark.
  95-96: A bloody splint lies discarded. Whoever wore it left at a run, two days after the break.
  97-98: Ash is falling from a clear sky. Some flakes still have writing on them.
  99-100: Something that you lost three camps ago sits on a rock ahead of you, cleaned and mended.
