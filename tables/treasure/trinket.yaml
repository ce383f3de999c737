title: Trinkets
about: A curio of little worth and no use in a fight. Ask who had it last, and why.
dice: d100
marks: scene
rows:
  1-2: a wedding ring engraved with three names
  3-4: a medal for a battle not yet fought
  5-6: a walnut shell hinged to hold a tiny furnished cell
  7-8: a velvet gag made to fit a parrot
  9-10: a baby's rattle with a signet ring loose inside
  11-12: a child's shoe, resoled for a long walk
  13-14: a glass pear with a real bite out of it
  15-16: a snail shell that coils both ways
  17-18: a return ticket for the ferry of the dead
  19-20: a thimble sized for a giant's child
  21-22: a locket holding a portrait of the back of someone's head
  23-24: an acorn far too heavy to float
  25-26: a clothes peg bearing the royal arms and a bloodstain
  27-28: a jar of fog, labelled with a date
  29-30: a pardon, signed and sealed, for a crime left blank
  31-32: a fishhook of gold, straightened by something
  33-34: a sundial marked for use at night
  35-36: a wax ear that blushes now and then
  37-38: a hairbrush that gathers grey hairs overnight
  39-40: a ribbon that is dry only when it rains
  41-42: a bee in amber, wearing a minute harness
  43-44: a braid of three colours of hair, cut at both ends
  45-46: a calling card that reads "you were out"
  47-48: a ship in a bottle, wrecked
  49-50: a tea towel from your childhood kitchen
  51-52: a splinter of gallows wood, carved "missed me"
  53-54: a doll's-house door, locked
  55-56: a licence to keep one small volcano
  57-58: a pebble stamped "property of the moon"
  59-60: a folding ruler whose inches are all different
  61-62: a pressed flower from a country now under the sea
  63-64: a quill that blots whenever it writes the king's name
  65-66: a pair of canvas wings for a cat, well used
  67-68: a soldier's spoon, engraved with a lullaby
  69-70: a kingfisher feather that casts blue light under water
  71-72: a dried seahorse in a tiny saddle
  73-74: a letter of safe conduct, signed with a webbed foot
  75-76: a scrap of someone's shadow, pinned to a card
  77-78: an oyster shell with tally marks on the inside
  79-80: a lead tablet cursing its next owner but one
  81-82: a silver nose on a ribbon
  83-84: a knot with no ends
  85-86: a flute stopped with grave clay
  87-88: a paper crown that has survived a fire
  89-90: an icicle wrapped in a scarf, unmelted
  91-92: a cork that smells of a different wine each day
  93-94: a bracelet woven from bowstrings, each one snapped
  95-96: a love letter, worn through at the folds and never opened
  97-98: a nail labelled "the one that held it all together"
  99-100: a snuffer from a temple of the eternal flame
