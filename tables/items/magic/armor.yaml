title: Magic Armor Kinds
about: What a suit of enchanted armor is. Roll a d8 for one that must be metal.
dice: d12
rows:
  1-2: chain shirt
  3: scale mail
  4: breastplate
  5: half plate
  6: chain mail
  7: splint
  8: plate
  9: hide
  10: leather
  11-12: studded leather
