title: Dungeon Clues
about: Something here bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
marks: scene
rows:
  1-2: Chalk arrows lead inward. Someone has gone back over each one and turned it round.
  3-4: A table is laid for {d6 + 4}, and the stew is still warm. One chair is twice the size of the rest.
  5-6: A duty roster shows that one door is guarded day and night, except for the hour after dawn.
  7-8: The door was broken from the inside. The bar on the outside is new.
  9-10: Two sets of bootprints go in. One comes back, dragging something that bled.
  11-12: A child's drawing of this room shows a door where you see only wall.
  13-14: A receipt from the last town you visited, for forty feet of chain. The buyer has signed it.
  15-16: Every statue's ears have been stopped with wax.
  17-18: A dead courier's boot hides half a letter. It ends, "and on no account let them learn that".
  19-20: Rats stream past you in one direction, carrying their young.
  21-22: A good likeness of you is pinned to a post, with the name of your last inn beneath it.
  23-24: Tally marks cover one wall, and stop at today's date.
  25-26: A cake of soap holds the print of a key, clear enough to copy.
  27-28: A prisoner's fingernails are still in the door. Beside them is scratched a name that you know.
  29-30: The torches along one passage have been snuffed, but not taken. They are still smoking.
  31-32: Bandages in a heap, stiff with blood that has dried silver.
  33-34: A builder's plan of these halls shows a drain, wide enough to crawl along, under the largest room.
  35-36: Crates of new crossbow bolts are stamped as temple candles. The carrier's label is still on one.
  37-38: A caged starling says, in a frightened man's voice, "Not the blue one."
  39-40: Claw marks score the ceiling. The floor is untouched.
  41-42: A line of salt crosses the threshold, scuffed open by a single careful toe.
  43-44: Two corpses in the same livery have plainly killed each other. Each holds one half of a torn order.
  45-46: Red clay has been tracked along one passage. There is none like it within a day's walk.
  47-48: The mural's king has had his face chiselled off and a new one painted in, quite recently.
  49-50: A cook's list allows for {2d6 + 6} ordinary meals a day, and one with no salt.
  51-52: Seawater drips from the roof, many miles from any coast.
  53-54: An hourglass stands in the middle of the floor with about {d6 x 10} minutes left to run.
  55-56: A bedroll is hidden behind a pillar, next to a peephole that looks into the next room.
  57-58: Every mirror on this level has been carried to one room and stacked face down.
  59-60: "A guard hangs from a hook, with a placard round his neck: \"Talked to the pedlar.\""
  61-62: "Scratched at ankle height, where a prisoner lay: \"It cannot count past three.\""
  63-64: An account book shows monthly payments to a magistrate. They stopped last month.
  65-66: Wheel ruts run straight into a solid wall.
  67-68: The brazier holds finger bones, and the unburnt corner of a safe conduct.
  69-70: A prisoner has drawn the guards' rounds under a bunk, and written "Good luck" below.
  71-72: "Someone has left water, a candle and a note for whoever comes next: \"Keep left. The right stair is watched.\""
  73-74: A rival's pack holds a list of your weaknesses. One is wrong.
  75-76: Moths crowd one patch of bare wall as though it were a lamp.
  77-78: A model of the nearest village, made of bread. The mill has been eaten.
  79-80: Guards have cut the password into the doorpost, so as not to forget it. It is someone's name.
  81-82: Six empty antidote bottles lie outside a shut door. The woman who drank them lies a little farther on.
  83-84: A shed skin lies folded on a chair, with the boots set underneath.
  85-86: One lock has been freshly oiled. All the others are rusted solid.
  87-88: A sentry sees you, looks away, and nudges a cell key toward you with her foot.
  89-90: A star chart with one night ringed in red, {d6 + 1} days from now.
  91-92: Voices carry down a drain. One says that the prisoner must be moved before you get there.
  93-94: Straw and a bucket have been put in an empty cell. The manacles are set for very thin wrists.
  95-96: A coin, newly minted, bears the head of a ruler who has not been crowned.
  97-98: A surgeon's notes record {d6 + 3} attempts at the same operation, and how long each subject lived.
  99-100: A dying hand drew three linked rings on the floor, and a boot has tried to scuff them out.
