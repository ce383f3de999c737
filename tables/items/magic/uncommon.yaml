title: Uncommon Magic Items
about: Every uncommon item in the SRD, with healing and plain +1 gear the likeliest.
dice: d100
rows:
  1: "*adamantine armor* ({roll items/magic/armor, with d8 | any metal suit})"
  2-3: "{d6 + 4} pieces of *+1 ammunition* for a {d4: 1-2 bow | 3 crossbow | 4 sling}"
  4: an *amulet of proof against detection and location* (attunement)
  5-6: a *bag of holding*
  7: "a {one of: gray | rust | tan} *bag of tricks*"
  8: "*boots of elvenkind*"
  9: "*boots of striding and springing* (attunement)"
  10: "*boots of the winterlands* (attunement)"
  11: "*bracers of archery* (attunement)"
  12: a *brooch of shielding* (attunement)
  13: a *broom of flying*
  14: a *circlet of blasting*
  15: a *cloak of elvenkind* (attunement)
  16-17: a *cloak of protection* (attunement)
  18: a *cloak of the manta ray*
  19: a *decanter of endless water*
  20: a *deck of illusions*
  21: a packet of *dust of disappearance*
  22: a packet of *dust of dryness*
  23: a packet of *dust of sneezing and choking*
  24: an *efficient quiver*
  25: "an *elemental gem* of {one of: air | earth | fire | water}"
  26: an *eversmoking bottle*
  27: "*eyes of charming* (attunement)"
  28: "*eyes of minute seeing*"
  29: "*eyes of the eagle* (attunement)"
  30: a silver raven *figurine of wondrous power*
  31: "*gauntlets of ogre power* (attunement)"
  32: a *gem of brightness*
  33: "*gloves of missile snaring* (attunement)"
  34: "*gloves of swimming and climbing* (attunement)"
  35: "*goggles of night*"
  36: a *hat of disguise* (attunement)
  37: a *headband of intellect* (attunement)
  38: a *helm of comprehending languages*
  39: a *helm of telepathy* (attunement)
  40: an *immovable rod*
  41: a *javelin of lightning*
  42: a *lantern of revealing*
  43: a *medallion of thoughts* (attunement)
  44: "*mithral armor* ({roll items/magic/armor, with d8 | any metal suit})"
  45: a *necklace of adaptation* (attunement)
  46: a vial of *oil of slipperiness*
  47: a *pearl of power* (attunement)
  48: a *periapt of health*
  49: a *periapt of wound closure* (attunement)
  50: a *philter of love*
  51: "*pipes of haunting*"
  52: "*pipes of the sewers* (attunement)"
  53: a *potion of animal friendship*
  54-61: a *potion of greater healing*
  62: a *potion of growth*
  63: a *potion of hill giant strength*
  64: a *potion of poison*
  65-66: a *potion of resistance* to {roll items/magic/damage-type | one type of} damage
  67: a *potion of water breathing*
  68-69: a jar of *restorative ointment*
  70: a *ring of jumping* (attunement)
  71: a *ring of mind shielding* (attunement)
  72: a *ring of swimming*
  73: a *ring of warmth* (attunement)
  74: a *ring of water walking*
  75: a *robe of useful items*
  76: a *rope of climbing*
  77-78: a *+1 shield*
  79: "*slippers of spider climbing* (attunement)"
  80-82: "a *spell scroll* of the 2nd-level spell {d6: 1 *aid* | 2 *hold person* | 3 *invisibility* | 4 *lesser restoration* | 5 *misty step* | 6 *web*}"
  83-84: "a *spell scroll* of the 3rd-level spell {d6: 1 *dispel magic* | 2 *fireball* | 3 *fly* | 4 *haste* | 5 *remove curse* | 6 *revivify*}"
  85: a *staff of the python* (attunement)
  86: a *stone of good luck* (attunement)
  87: a *trident of fish command* (attunement)
  88: a *wand of magic detection*
  89: a *wand of magic missiles*
  90: a *wand of secrets*
  91-92: a *+1 wand of the war mage* (attunement)
  93: a *wand of web* (attunement)
  94-98: a *+1 weapon* ({roll items/magic/weapon | any kind})
  99: a *wind fan*
  100: "*winged boots* (attunement)"
