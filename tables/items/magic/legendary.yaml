title: Legendary Magic Items
about: Every legendary item in the SRD. Someone else is bound to want it.
dice: d100
rows:
  1: an *apparatus of the crab*
  2-7: "*+3 armor* ({roll items/magic/armor | any suit})"
  8-10: "*armor of invulnerability* (attunement)"
  11-13: a *belt of cloud giant strength* (attunement)
  14-15: a *belt of storm giant strength* (attunement)
  16-17: a *crystal ball of mind reading* (attunement)
  18-19: a *crystal ball of telepathy* (attunement)
  20-21: a *crystal ball of true seeing* (attunement)
  22-23: a *cubic gate*
  24: a *deck of many things*
  25-28: a *defender* {roll items/magic/sword | sword} (attunement)
  29-31: a *hammer of thunderbolts*
  32-34: a *holy avenger* {roll items/magic/sword | sword} (attunement)
  35-36: an iron *horn of Valhalla*
  37-39: an *Ioun stone of greater absorption* (attunement)
  40-42: an *Ioun stone of mastery* (attunement)
  43-45: an *Ioun stone of regeneration* (attunement)
  46-47: an *iron flask*
  48-50: a *luck blade* {roll items/magic/sword | sword} (attunement)
  51-52: "*plate armor of etherealness* (attunement)"
  53-57: a *potion of storm giant strength*
  58-59: a *ring of djinni summoning* (attunement)
  60-62: "a *ring of elemental command* over {one of: air | earth | fire | water} (attunement)"
  63-65: a *ring of invisibility* (attunement)
  66-68: a *ring of spell turning* (attunement)
  69-70: a *ring of three wishes*
  71-73: "a {one of: white | gray | black} *robe of the archmagi* (attunement)"
  74-76: a *rod of lordly might* (attunement)
  77-79: a *scarab of protection* (attunement)
  80-81: a jar of *sovereign glue*
  82-87: "a *spell scroll* of the 9th-level spell {d6: 1 *foresight* | 2 *mass heal* | 3 *meteor swarm* | 4 *shapechange* | 5 *time stop* | 6 *true resurrection*}"
  88: a *sphere of annihilation*
  89-90: a *staff of the magi* (attunement)
  91: a *talisman of pure good* (attunement)
  92: a *talisman of the sphere* (attunement)
  93: a *talisman of ultimate evil* (attunement)
  94-95: a tube of *universal solvent*
  96-98: a *vorpal sword* ({roll items/magic/sword, with d6 | any slashing kind}; attunement)
  99-100: a *well of many worlds*
