title: Dungeon Clues
about: Something here bears on your quest. Decide what it means, or ask the Oracle.
dice: d100
rows:
  1-2: Chalk arrows lead inward. Someone has gone back over each one and turned it round.
  3-4: A meal was left in the middle of grace. Every knife has gone from the table.
  5-6: "A duty roster, with {d4 + 1} names struck out and one word beside each: promoted."
  7-8: The door was broken from the inside. The bar on the outside is new.
  9-10: Bootprints go in side by side. One set comes back, deeper than before.
  11-12: A child's drawing of this room shows a door where you see only wall.
  13-14: A receipt from the last town you visited, for forty feet of chain and a cradle.
  15-16: Every statue's ears have been stopped with wax.
  17-18: A dead courier's boot hides half a letter. It ends, "and on no account let them learn that".
  19-20: Rats stream past you in one direction, carrying their young.
  21-22: A good likeness of you is pinned to a post. The price beneath it has been raised twice.
  23-24: Tally marks cover one wall, and stop at today's date.
  25-26: A key-shaped hollow in a cake of soap, with brass filings beside it.
  27-28: Someone practised one signature two hundred times. You know the name.
  29-30: The torches along one passage have been snuffed, but not taken. They are still smoking.
  31-32: Bandages in a heap, stiff with blood that has dried silver.
  33-34: A map of these halls, with one room worn away by a fingertip.
  35-36: Crates stamped as temple candles hold nothing but muzzles.
  37-38: A caged starling says, in a frightened man's voice, "Not the blue one."
  39-40: Claw marks score the ceiling. The floor is untouched.
  41-42: A line of salt crosses the threshold, scuffed open by a single careful toe.
  43-44: Two corpses in the same livery have plainly killed each other. Each holds one half of a torn order.
  45-46: Fresh flowers lie on a tomb three centuries old. They grow only in one garden that you know of.
  47-48: The mural's king has had his face chiselled off and a new one painted in, quite recently.
  49-50: A shopping list asks for lamp oil, onions, and "another one, taller".
  51-52: Seawater drips from the roof, many miles from any coast.
  53-54: An hourglass stands in the middle of the floor with about {d6 x 10} minutes left to run.
  55-56: A bedroll is hidden behind a pillar, next to a peephole worn smooth.
  57-58: Every mirror on this level has been carried to one room and stacked face down.
  59-60: A dog's collar, unbuckled and laid down neatly. The tag gives an address.
  61-62: "Scratched at ankle height, where a prisoner lay: \"It cannot count past three.\""
  63-64: Receipts show monthly payments to a magistrate. The last is marked "refused".
  65-66: Wheel ruts run straight into a solid wall.
  67-68: The ashes in the brazier hold one unburnt corner of a safe conduct.
  69-70: A bell rope comes down through the ceiling. Its end has been chewed.
  71-72: A strip of a child's blanket is caught on a hinge, at the height of a tall man's shoulder.
  73-74: A rival's pack holds a list of your weaknesses. One is wrong.
  75-76: Moths crowd one patch of bare wall as though it were a lamp.
  77-78: A model of the nearest village, made of bread. The mill has been eaten.
  79-80: Guards have cut the password into the doorpost, so as not to forget it. It is someone's name.
  81-82: Six empty antidote bottles stand in a row outside a shut door.
  83-84: A shed skin lies folded on a chair, with the boots set underneath.
  85-86: The lock has been picked by an expert, who then left the picks and ran.
  87-88: An abandoned game of cards. The stakes are a cell key and a signet ring.
  89-90: A star chart with one night ringed in red, {d6 + 1} days from now.
  91-92: Voices carry down a drain. One says that the prisoner must be moved before you get there.
  93-94: Someone has been sweeping, and has left a clean path to one door only.
  95-96: A coin, newly minted, bears the head of a ruler who has not been crowned.
  97-98: A surgeon's notes describe a wound that will not close, and the plain iron knife that made it.
  99-100: A dying hand drew three linked rings on the floor, and a boot has tried to scuff them out.
