title: Art Objects
about: One fine thing and its price. Somebody made it, and somebody may want it back.
dice: d12
marks: scene
column_by: cr
columns: [0-4, 5-10, 11-16, 17+]
rows:
  1:
    - a pewter cup for the fattest pig (10 gp)
    - a silver false nose (100 gp)
    - a gilded cradle, never used (750 gp)
    - a throne in forty numbered pieces (5,000 gp)
  2:
    - a horn comb carved with otters (15 gp)
    - a fan painted with a fortress's plan (150 gp)
    - a narwhal tusk carved with a voyage (1,000 gp)
    - a cloak of phoenix moult (6,000 gp)
  3:
    - a sampler stitched with a threat (15 gp)
    - a drinking horn that cannot be set down (150 gp)
    - a gold death mask, winking (1,000 gp)
    - a platinum bridle for something with two heads (7,500 gp)
  4:
    - a puppet of the local lord (20 gp)
    - a bolt of silk in a colour kept for royalty (200 gp)
    - a tapestry in which the wrong side wins (1,250 gp)
    - a jade model of a city not yet built (8,000 gp)
  5:
    - a brass knocker shaped like a goblin (20 gp)
    - an ivory chess set with three queens (200 gp)
    - a clockwork heron that swallows coins (1,500 gp)
    - a giant's wedding ring, fit for a belt (10,000 gp)
  6:
    - a pair of beaded dancing slippers (25 gp)
    - a prayer book with rude margins (250 gp)
    - a jewelled collar for a bear (1,500 gp)
    - the great seal of a drowned empire (10,000 gp)
  7:
    - a miniature of someone's plain husband (25 gp)
    - a salt cellar rigged as a silver galleon (250 gp)
    - a globe with one continent too many (2,000 gp)
    - a harp strung with a deva's hair (12,000 gp)
  8:
    - a fiddle with a ram's-head scroll (30 gp)
    - a mayor's chain, cut through (300 gp)
    - a saint's jaw in a crystal casket (2,000 gp)
    - a dragon's portrait of itself, in gold leaf (12,000 gp)
  9:
    - a silver rattle with tooth marks (35 gp)
    - an enamelled gauntlet for a hawk-sized dragon (350 gp)
    - a coronation glove sewn with seed pearls (2,500 gp)
    - an orrery of the planes, still turning (15,000 gp)
  10:
    - a lacquer box of love letters (40 gp)
    - a glass eye for each day of the week (400 gp)
    - a master's last canvas, one corner bare (2,500 gp)
    - a rose bush of rubies, with one bud (15,000 gp)
  11:
    - a bronze hare, its nose rubbed bright (50 gp)
    - a marble bust that resembles you (450 gp)
    - an elven screen of a wood since felled (3,000 gp)
    - the only copy of a god's memoirs (20,000 gp)
  12:
    - a bishop's gold toothpick (60 gp)
    - a bridal crown of gold barley (500 gp)
    - a sceptre with a dagger in its stem (4,000 gp)
    - the true crown of the reigning monarch (25,000 gp)
