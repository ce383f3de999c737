# yaml-language-server: $schema=../../schemas/table.json
title: Through the Reeds
about: An hour of wading, quick if you are fresh.
dice: d6
modifier: grit # a table can read a variable
rows:
  1-4: '**Sucking Mud.** It keeps one boot. −1 grit.{set grit = grit - 1}{set daylight = daylight - 1}'
  5-6: '**Leeches.** Groping for them, you touch {roll marsh/flotsam | something lost}. +1 post, +1 find, −1 grit.{set posts = posts + 1}{set finds = finds + 1}{set grit = grit - 1}{set daylight = daylight - 1}'
  7-8: '**Eel Run.** You follow them up a cold, straight channel. +2 posts, −1 grit.{set posts = posts + 2}{set grit = grit - 1}{set daylight = daylight - 1}'
  9+: '**Low Water.** A drowned street lies bare. On a doorstep is {roll marsh/flotsam | something lost}. +2 posts, +1 find.{set posts = posts + 2}{set finds = finds + 1}{set daylight = daylight - 1}'
