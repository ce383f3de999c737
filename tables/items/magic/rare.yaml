title: Rare Magic Items
about: Every rare item in the SRD. Any of them is worth a quest of its own.
dice: d100
rows:
  1: "{d6 + 4} pieces of *+2 ammunition* for a {d4: 1-2 bow | 3 crossbow | 4 sling}"
  2: an *amulet of health* (attunement)
  3: "*+1 armor* ({roll items/magic/armor | any suit})"
  4: "*armor of resistance* to {roll items/magic/damage-type | one type of} damage ({roll items/magic/armor | any suit}; attunement)"
  5: "plate *armor of vulnerability* that resists {one of: bludgeoning | piercing | slashing} damage (cursed; attunement)"
  6: an *arrow-catching shield* (attunement)
  7: a *bag of beans*
  8: a *bead of force*
  9: a *belt of dwarvenkind* (attunement)
  10: a *belt of hill giant strength* (attunement)
  11: a *berserker axe* (cursed; attunement)
  12: "*boots of levitation* (attunement)"
  13: "*boots of speed* (attunement)"
  14: a *bowl of commanding water elementals*
  15: "*bracers of defense* (attunement)"
  16: a *brazier of commanding fire elementals*
  17: a *cape of the mountebank*
  18: a *censer of controlling air elementals*
  19: a *chime of opening*
  20: a *cloak of displacement* (attunement)
  21: a *cloak of the bat* (attunement)
  22: a *cube of force* (attunement)
  23: a *dagger of venom*
  24: "*dimensional shackles*"
  25: a *dragon slayer* {roll items/magic/sword | sword}
  26: a shirt of *elven chain*
  27: "a *feather token* of {one of: an anchor | a bird | a fan | a swan boat | a tree | a whip}"
  28: "a *figurine of wondrous power* in the form of {one of: a bronze griffon | an ebony fly | two golden lions | three ivory goats | a marble elephant | an onyx dog}"
  29: a serpentine owl *figurine of wondrous power*
  30: a *flame tongue* {roll items/magic/sword | sword} (attunement)
  31: a *folding boat*
  32: a *gem of seeing* (attunement)
  33: "a *giant slayer* {one of: battleaxe | greataxe | longsword | greatsword}"
  34: a suit of *glamoured studded leather*
  35: a *handy haversack*
  36: a *helm of teleportation* (attunement)
  37: a *horn of blasting*
  38: a brass *horn of Valhalla*
  39: a silver *horn of Valhalla*
  40: "*horseshoes of speed*"
  41: an *instant fortress*
  42: an *Ioun stone of awareness* (attunement)
  43: an *Ioun stone of protection* (attunement)
  44: an *Ioun stone of reserve* (attunement)
  45: an *Ioun stone of sustenance* (attunement)
  46: "*iron bands of binding*"
  47: a *mace of disruption* (attunement)
  48: a *mace of smiting*
  49: a *mace of terror* (attunement)
  50: a *mantle of spell resistance* (attunement)
  51: a *necklace of fireballs*
  52: a *necklace of prayer beads* (attunement)
  53: a vial of *oil of etherealness*
  54: a *periapt of proof against poison*
  55: a *portable hole*
  56: a *potion of clairvoyance*
  57: a *potion of diminution*
  58: a *potion of fire giant strength*
  59: a *potion of frost giant strength*
  60: a *potion of gaseous form*
  61: a *potion of heroism*
  62: a *potion of mind reading*
  63: a *potion of stone giant strength*
  64: a *potion of superior healing*
  65: a *ring of animal influence*
  66: a *ring of evasion* (attunement)
  67: a *ring of feather falling* (attunement)
  68: a *ring of free action* (attunement)
  69: a *ring of protection* (attunement)
  70: a *ring of resistance* to {roll items/magic/damage-type | one type of} damage (attunement)
  71: a *ring of spell storing* (attunement)
  72: a *ring of the ram* (attunement)
  73: a *ring of X-ray vision* (attunement)
  74: a *robe of eyes* (attunement)
  75: a *rod of rulership* (attunement)
  76: a *rope of entanglement*
  77: a *+2 shield*
  78: a *shield of missile attraction* (cursed; attunement)
  79: "a *spell scroll* of the 4th-level spell {d6: 1 *banishment* | 2 *death ward* | 3 *dimension door* | 4 *freedom of movement* | 5 *greater invisibility* | 6 *polymorph*}"
  80: "a *spell scroll* of the 5th-level spell {d6: 1 *cone of cold* | 2 *greater restoration* | 3 *hold monster* | 4 *raise dead* | 5 *scrying* | 6 *wall of force*}"
  81: a *staff of charming* (attunement)
  82: a *staff of healing* (attunement)
  83: a *staff of swarming insects* (attunement)
  84: a *staff of the woodlands* (attunement)
  85: a *staff of withering* (attunement)
  86: a *stone of controlling earth elementals*
  87: a *sun blade* (attunement)
  88: a *sword of life stealing* ({roll items/magic/sword | any kind}; attunement)
  89: a *sword of wounding* ({roll items/magic/sword | any kind}; attunement)
  90: a *vicious* {roll items/magic/weapon | weapon}
  91: a *wand of binding* (attunement)
  92: a *wand of enemy detection* (attunement)
  93: a *wand of fear* (attunement)
  94: a *wand of fireballs* (attunement)
  95: a *wand of lightning bolts* (attunement)
  96: a *wand of paralysis* (attunement)
  97: a *+2 wand of the war mage* (attunement)
  98: a *wand of wonder* (attunement)
  99: a *+2 weapon* ({roll items/magic/weapon | any kind})
  100: "*wings of flying* (attunement)"
