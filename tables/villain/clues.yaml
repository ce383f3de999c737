title: Villain Clues
about: Roll for a sign of a villain whose type you know, or match the signs you have found to a type.
by: monster_type
column_by: d4
columns: [1, 2, 3, 4]
rows:
  aberration: [Lambs are born with their eyes in a row., The corners of one room no longer add up., A diver came up speaking without breathing., People have begun to leave one word out of their prayers.]
  beast: [Bark is rubbed off the trees at roof height., A boar spear lies bitten in two., The wolves have moved down into the streets., A wallow in the barley would hold a barn.]
  celestial: [Perjurers are going blind one by one., A white feather has cut through an anvil., The sun stood over one house all night., A whole gang has walked into the sea singing.]
  construct: [Every footprint is the same depth and distance., Black oil beads on the victim's wounds., A trail goes through a house rather than round it., The attacks come exactly nineteen hours apart.]
  dragon: [Cattle bones fall out of a clear sky., A goldsmith was carried off with her scales., Kobolds are pacing out the town's fields., A shadow crossed the pasture and the herd died running.]
  elemental: [Candle flames all lean towards one hill., A field has been folded over like a blanket., The river left its bed to reach one man., One wind has circled the mill for nine days.]
  fey: [The mown hay is standing again by morning., A fiddler has come home with white hair and worn-out hands., Every iron latch is wrapped in moss., Nobody can recall the youngest child's name.]
  fiend: [Five neighbours have had the same sudden luck., Holy water simmers in the font., A hoofprint is burnt into an upstairs sill., Old friends are informing on each other for pennies.]
  giant: [A pine has been pulled up and used as a broom., Thumb marks dent both sides of a chimney., A hay barn has been slept on., A sling stone as big as a calf blocks the ford.]
  humanoid: [The guard dogs were fed before the raid., The ransom note uses a lawyer's abbreviations., Both ends of the road were watched from rented rooms., The dead were searched and their boots taken.]
  monstrosity: [The tracks begin as paws and end as talons., A quill as long as a lance pins a door shut., Three hunters each wounded a different head., A pellet in the lane holds a bridle and a helmet.]
  ooze: [Only the buckles of the night watch were found., A cellar is scoured clean to shoulder height., Something got into the vault through the keyhole., The drains run slow and burn the hand.]
  plant: [The wood is a field nearer than last year., A sleeper was found sewn to the bed by roots., Yellow pollen lies on all who have changed their minds., Axe handles are coming into leaf.]
  undead: [Grave soil is trodden into the stair carpet., A widower grows paler and says that he is happy again., Breath smokes in one pew at midsummer., The old battlefield has been picked clean of weapons.]
