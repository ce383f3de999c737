title: Whole Villain
about: A villain, a lair and a name for the quest. Reroll any line that does not fit.
steps:
  Name: "{roll villain/name}"
  Type: "{roll combat/monster-type}"
  Motivation: "{roll villain/motivation}"
  Disposition: "{roll villain/disposition}"
  Method: "{roll villain/method}"
  Feature: "{roll villain/feature-here}"
  Flaw: "{roll villain/flaw}"
  Likeable trait: "{roll villain/likeable-trait}"
  Lair: "{roll lair/here}"
  Quest: "{roll words/quest-name}"
