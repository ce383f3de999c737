title: Villain Clues
about: Roll for a sign of a villain whose type you know, or match the signs you have found to a type.
by: monster_type
column_by: d4
columns: [1, 2, 3, 4]
rows:
  aberration: [Strangers are sharing one dream., A corpse has no wound and no brain., The well water has turned to clear slime., Witnesses all give the same account word for word.]
  beast: [Coarse hair is caught high on a gatepost., The larder was emptied and the silver left., The hounds will not leave their kennel., A carcass has been dragged up a tree.]
  celestial: [A white feather has burnt through a table., Every victim had got away with something., The only witness is blind and smiling., Nobody can tell a lie where it happened.]
  construct: [The footprints are exactly a yard apart., It walked through the wall beside the door., The attacks come at the same minute each day., A sheared rivet lies in the blood.]
  dragon: [A shed scale is roofing a hen house., The tracks begin in the middle of a field., Kobolds are asking the price of things., A tower has been opened from the top.]
  elemental: [Every candle flame leans the same way., One house has flooded from the attic down., A boulder has moved uphill overnight., A brass bottle lies burst from within.]
  fey: [The stolen gold was replaced with leaves., A missing fiddler returns forty years older., The baby has started giving advice., Someone has pulled down all the horseshoes.]
  fiend: [A fool has had seven years of perfect luck., Hoofprints cross the roofs., Flies crowd the temple door in midwinter., A contract is warm to the touch.]
  giant: [A cow was lifted out of a locked pen., An oak has been used as a walking stick., A millstone lies a mile from the mill., The new pond has toes.]
  humanoid: [The ransom note has been proofread., A cold camp has a latrine and a sentry post., The lock was opened with its own key., Several thugs carry the same new coin.]
  monstrosity: [The tracks are paws in front and hooves behind., A statue of a deer stands in mid-leap., A hunter's trap was swallowed and coughed up., An eggshell is big enough to bathe in.]
  ooze: [One corridor is spotlessly clean., A heap of buckles and teeth lies by a drain., The bottom inch of each door is eaten away., The sewers have run out of rats.]
  plant: [The wood is nearer than it was last week., A day-old corpse has taken root., Yellow pollen coats the sleepers., Every axe handle in the village has sprouted.]
  undead: [Grave soil lies on the bedroom sill., The orders bear a long-dead lord's seal., Frost furs one pew in summer., The whole household is pale and wearing scarves.]
