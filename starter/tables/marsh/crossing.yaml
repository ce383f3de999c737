# yaml-language-server: $schema=../../schemas/table.json
# The file's path is the table's id: marsh/crossing. What stands in {braces} is rolled or done for you.
# A {set} prints nothing, so each row also says it in words, for paper.
title: Marsh Crossing
about: An hour on the planks, slow and fairly safe.
dice: 2d6
rows:
  2-3: '**Rotten Planks.** You go in to the chest. +1 post, −1 grit.{set posts = posts + 1}{set grit = grit - 1}{set daylight = daylight - 1}'
  4-5: '**Fog.** You walk for an hour, and come to the same post.{set daylight = daylight - 1}'
  6-7: '**Snagged.** +1 post. Out of reach, the reeds hold {roll marsh/flotsam | something lost}. Pay 1 grit to make it a find.{set posts = posts + 1}{set daylight = daylight - 1}'
  8-9: '**Sound Going.** A heron keeps one post ahead of you. +1 post.{set posts = posts + 1}{set daylight = daylight - 1}'
  10-11: '**Stilt Hut.** A bowl of soup comes down on a string. +1 post, +1 grit.{set posts = posts + 1}{set grit = grit + 1}{set daylight = daylight - 1}'
  12: '**The Peat Cutter.** She punts you on, if you sit on the long bundle and keep it still. +2 posts.{set posts = posts + 2}{set daylight = daylight - 1}'
