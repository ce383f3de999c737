title: Gems
about: One stone and what a jeweller will pay for it. Richer foes keep finer stones.
dice: d12
column_by: cr
columns: [0-4, 5-10, 11-16, 17+]
rows:
  1:
    - a thumb-worn carnelian (5 gp)
    - a garnet drilled for a bowstring (50 gp)
    - a topaz cut to fit an eye socket (500 gp)
    - a ruby that melts the snow around it (2,500 gp)
  2:
    - a river pearl shaped like a tooth (10 gp)
    - a peridot still in its lump of lava (75 gp)
    - a black pearl with a hook through it (500 gp)
    - a sapphire hollowed to hold one drop (3,000 gp)
  3:
    - an agate that looks back at you (10 gp)
    - a jade cicada from a corpse's tongue (100 gp)
    - an opal in a note reading "unlucky" (600 gp)
    - an emerald with a treaty engraved on it (4,000 gp)
  4:
    - a jet mourning bead (10 gp)
    - an amethyst stained with wine (100 gp)
    - an aquamarine ground into a lens (750 gp)
    - a diamond scarred by a dragon's gizzard (5,000 gp)
  5:
    - a turquoise prised from a bridle (15 gp)
    - a branch of blood-red coral (100 gp)
    - a sapphire numbered "4 of 7" (750 gp)
    - a pearl as big as a hen's egg (5,000 gp)
  6:
    - a malachite egg (15 gp)
    - a pearl fit for casting *identify* (100 gp)
    - a ruby with crown solder on its back (1,000 gp)
    - a black opal showing tonight's stars (5,000 gp)
  7:
    - a rose quartz heart, glued together (20 gp)
    - a spinel long passed off as a ruby (150 gp)
    - a diamond fit for casting *resurrection* (1,000 gp)
    - a jacinth from an efreeti's turban (6,000 gp)
  8:
    - a bloodstone cut as a loaded die (20 gp)
    - a tourmaline, half pink and half green (150 gp)
    - an emerald painted grey to pass for gravel (1,000 gp)
    - a star ruby with one ray too many (7,500 gp)
  9:
    - a chip of lapis, scraped for paint (25 gp)
    - a cat's-eye that narrows in daylight (200 gp)
    - a fire opal packed in wet moss (1,250 gp)
    - a blue diamond that three temples claim (8,000 gp)
  10:
    - an amber drop with a tiny key inside (25 gp)
    - an onyx cameo of a wanted man (200 gp)
    - a yellow diamond, half cut (1,500 gp)
    - an emerald worn by a giant as a stud (10,000 gp)
  11:
    - a moonstone wrapped in a baby's sock (40 gp)
    - a sea-green beryl crusted with barnacles (250 gp)
    - a star sapphire from an idol's brow (1,500 gp)
    - a stone that no jeweller can name (10,000 gp)
  12:
    - a glazier's diamond (50 gp)
    - a diamond fit for casting *revivify* (300 gp)
    - an alexandrite, green by day and red by torch (2,000 gp)
    - a diamond fit for casting *true resurrection* (25,000 gp)
