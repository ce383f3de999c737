title: Magic Sword Kinds
about: What an enchanted sword is. Roll a d6 for one that must deal slashing damage.
dice: d10
rows:
  1-3: longsword
  4-5: greatsword
  6: scimitar
  7-8: shortsword
  9-10: rapier
