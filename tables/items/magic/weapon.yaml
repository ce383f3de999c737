title: Magic Weapon Kinds
about: What an enchanted weapon is. On a high roll, it is the very kind that you favour.
dice: d20
rows:
  1-2: dagger
  3: handaxe
  4: mace
  5: quarterstaff
  6: spear
  7: battleaxe
  8: greataxe
  9: warhammer
  10: halberd
  11: rapier
  12: shortsword
  13-14: longsword
  15: greatsword
  16: light crossbow
  17: longbow
  18-20: weapon of your favourite kind
