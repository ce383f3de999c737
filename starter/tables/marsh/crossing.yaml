# yaml-language-server: $schema=../../schemas/table.json
# The file's path is the table's id: marsh/crossing. What stands in {braces} is rolled for you.
title: Marsh Crossing
about: Roll for each hour on the causeway.
dice: 2d6
rows:
  2-3: '**Rotten Planks.** Make a DC {10 + tier} Dexterity save, or go in to the chest and lose a ration to the eels.'
  4-5: '**Fog.** Wait {d4} hour(s), or follow the bell that has started ringing off to your left.'
  6-7: '**Snagged.** Just out of reach, the reeds hold {roll marsh/flotsam | something lost}.'
  8-9: '**The Peat Cutter.** She will punt you an hour onward for {2d4} sp, if you sit on the long bundle and keep it still.'
  10-11: '**Stilt Hut.** The stove is warm and the ladder is pulled up. {one of: Nobody answers. | A child asks for the password.}'
  12: '**Low Water.** A drowned street lies bare for an hour. Each house that you search holds {link marsh/flotsam | a find}.'
