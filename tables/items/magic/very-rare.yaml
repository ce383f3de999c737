title: Very Rare Magic Items
about: Every very rare item in the SRD, with potions and plain enchanted gear the likeliest.
dice: d100
rows:
  1-2: "{d6 + 4} pieces of *+3 ammunition* for a {d4: 1-2 bow | 3 crossbow | 4 sling}"
  3: an *amulet of the planes* (attunement)
  4: an *animated shield* (attunement)
  5-8: "*+2 armor* ({roll items/magic/armor | any suit})"
  9-10: "an *arrow of slaying* meant for {one of: aberrations | dragons | fiends | giants | monstrosities | undead}"
  11: a *bag of devouring*
  12: a *belt of fire giant strength* (attunement)
  13: a *belt of frost giant strength* (attunement)
  14: a *belt of stone giant strength* (attunement)
  15: a *candle of invocation* (attunement)
  16: "a *carpet of flying* measuring {one of: 3 by 5 | 4 by 6 | 5 by 7 | 6 by 9} feet"
  17: a *cloak of arachnida* (attunement)
  18: a *crystal ball* (attunement)
  19: a *dancing sword* ({roll items/magic/sword | any kind}; attunement)
  20: a suit of *demon armor* (cursed; attunement)
  21: "a suit of {one of: black | blue | brass | bronze | copper | gold | green | red | silver | white} *dragon scale mail* (attunement)"
  22: a suit of *dwarven plate*
  23: a *dwarven thrower* (attunement)
  24: an *efreeti bottle*
  25: an obsidian steed *figurine of wondrous power*
  26: a *frost brand* {roll items/magic/sword | sword} (attunement)
  27: a *helm of brilliance* (attunement)
  28: a bronze *horn of Valhalla*
  29: "*horseshoes of a zephyr*"
  30: an *Ioun stone of absorption* (attunement)
  31: an *Ioun stone of agility* (attunement)
  32: an *Ioun stone of fortitude* (attunement)
  33: an *Ioun stone of insight* (attunement)
  34: an *Ioun stone of intellect* (attunement)
  35: an *Ioun stone of leadership* (attunement)
  36: an *Ioun stone of strength* (attunement)
  37: a *manual of bodily health*
  38: a *manual of gainful exercise*
  39: "a *manual of golems* on working in {one of: clay | flesh | iron | stone}"
  40: a *manual of quickness of action*
  41: a box of *marvelous pigments*
  42: a *mirror of life trapping*
  43: a *nine lives stealer* {roll items/magic/sword | sword} (attunement)
  44: an *oathbow* (attunement)
  45-46: a vial of *oil of sharpness*
  47-48: a *potion of cloud giant strength*
  49-51: a *potion of flying*
  52-54: a *potion of invisibility*
  55-57: a *potion of speed*
  58-64: a *potion of supreme healing*
  65: a *ring of regeneration* (attunement)
  66: a *ring of shooting stars* (attunement)
  67: a *ring of telekinesis* (attunement)
  68: a *robe of scintillating colors* (attunement)
  69: a *robe of stars* (attunement)
  70: a *rod of absorption* (attunement)
  71: a *rod of alertness* (attunement)
  72: a *rod of security*
  73: a *scimitar of speed* (attunement)
  74-75: a *+3 shield*
  76-78: "a *spell scroll* of the 6th-level spell {d6: 1 *chain lightning* | 2 *disintegrate* | 3 *globe of invulnerability* | 4 *heal* | 5 *true seeing* | 6 *word of recall*}"
  79-80: "a *spell scroll* of the 7th-level spell {d6: 1 *etherealness* | 2 *fire storm* | 3 *forcecage* | 4 *plane shift* | 5 *resurrection* | 6 *teleport*}"
  81: "a *spell scroll* of the 8th-level spell {d6: 1 *dominate monster* | 2 *earthquake* | 3 *holy aura* | 4 *maze* | 5 *power word stun* | 6 *sunburst*}"
  82: a *spellguard shield* (attunement)
  83: a *staff of fire* (attunement)
  84: a *staff of frost* (attunement)
  85: a *staff of power* (attunement)
  86: a *staff of striking* (attunement)
  87: a *staff of thunder and lightning* (attunement)
  88: a *sword of sharpness* ({roll items/magic/sword, with d6 | any slashing kind}; attunement)
  89: a *tome of clear thought*
  90: a *tome of leadership and influence*
  91: a *tome of understanding*
  92: a *wand of polymorph* (attunement)
  93-94: a *+3 wand of the war mage* (attunement)
  95-100: a *+3 weapon* ({roll items/magic/weapon | any kind})
