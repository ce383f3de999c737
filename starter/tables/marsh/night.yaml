# yaml-language-server: $schema=../../schemas/table.json
title: After Dark
about: An hour with no daylight left.
dice: d6
rows:
  1-2: '**A Lantern.** You follow it, until you see that nobody carries it. −1 grit.{set grit = grit - 1}'
  3-4: '**Hands and Knees.** Something keeps pace under the planks. +1 post, −1 grit.{set posts = posts + 1}{set grit = grit - 1}'
  5-6: '**The Bell.** Eelsey is ringing you in. +1 post.{set posts = posts + 1}'
