- name: Abacus
  type: gear
  cost: 2 gp
  weight: 2

- name: Acid
  aliases: [Vial of Acid, Acid Vial]
  type: gear
  cost: 25 gp
  weight: 1
  text: One vial.
  actions:
    - name: Splash or Throw
      attack: ranged
      range: 20
      damage: 2d6 acid
      text: An action, as an improvised weapon, against a creature or object. A splash reaches 5 ft.

- name: Alchemist's Fire
  aliases: [Flask of Alchemist's Fire]
  type: gear
  cost: 50 gp
  weight: 1
  text: One flask.
  actions:
    - name: Throw
      attack: ranged
      range: 20
      text: An action, as an improvised weapon, against a creature or object. A target that is hit burns until it spends an action and passes a DC 10 Dex check.
    - name: Burn
      targets: a burning target, as each of its turns starts
      damage: 1d4 fire

- name: Amulet
  aliases: [Holy Symbol]
  type: focus
  cost: 5 gp
  weight: 1
  text: "A holy symbol: clerics and paladins can cast with it if it is held, worn in view or borne on a shield. It stands in for material components that have no price and are not used up."

- name: Antitoxin
  aliases: [Vial of Antitoxin]
  type: gear
  cost: 50 gp
  text: One vial. For 1 hour the drinker saves against poison with advantage. Useless to undead and constructs.

- name: Arrows
  aliases: [Arrow]
  type: ammunition
  cost: 1 gp
  weight: 1
  text: The cost and weight are for 20.

- name: Backpack
  aliases: [Rucksack]
  type: gear
  cost: 2 gp
  weight: 5
  text: Holds 1 cubic ft. or 30 lb. A bedroll, rope or the like can be tied on outside.

- name: Ball Bearings
  aliases: [Bag of Ball Bearings]
  type: gear
  cost: 1 gp
  weight: 2
  text: A bag of 1,000.
  actions:
    - name: Spill
      targets: each creature that crosses a level 10 ft. square
      save: { ability: dex, dc: 10, conditions: prone }
      text: Spilling them takes an action. Crossing at half speed needs no save.

- name: Barrel
  type: gear
  cost: 2 gp
  weight: 70
  text: Holds 40 gallons, or 4 cubic ft. of solids.

- name: Basic Poison
  aliases: ["Poison, Basic", Poison, Vial of Poison]
  type: gear
  cost: 100 gp
  text: One vial. An action coats one piercing or slashing weapon, or 3 pieces of ammunition. It dries after 1 minute.
  actions:
    - name: Coat
      targets: a creature hit by what you coated
      save: { ability: con, dc: 10, damage: 1d4 poison }

- name: Basket
  type: gear
  cost: 4 sp
  weight: 2
  text: Holds 2 cubic ft. or 40 lb.

- name: Bedroll
  type: gear
  cost: 1 gp
  weight: 7

- name: Bell
  type: gear
  cost: 1 gp

- name: Blanket
  type: gear
  cost: 5 sp
  weight: 3

- name: Block and Tackle
  type: gear
  cost: 1 gp
  weight: 5
  text: Hoists four times what you could lift unaided.

- name: Blowgun Needles
  aliases: [Blowgun Needle, Needles]
  type: ammunition
  cost: 1 gp
  weight: 1
  text: The cost and weight are for 50.

- name: Book
  aliases: [Book of Lore]
  type: gear
  cost: 25 gp
  weight: 5

- name: Bucket
  type: gear
  cost: 5 cp
  weight: 2
  text: Holds 3 gallons, or half a cubic ft. of solids.

- name: Bullseye Lantern
  aliases: ["Lantern, Bullseye"]
  type: gear
  cost: 10 gp
  weight: 2
  text: A 60 ft. cone of bright light, dim for 60 ft. more. Runs for 6 hours on a flask of {gear oil}.

- name: Burglar's Pack
  type: pack
  cost: 16 gp
  weight: 47.5
  text: "Contents: {gear backpack}, {gear ball bearings}, {gear bell}, 5 {gear candle | candles}, {gear crowbar}, {gear hammer}, {gear hempen rope}, {gear hooded lantern}, 2 {gear oil | flasks of oil}, 10 {gear piton | pitons}, 5 {gear rations}, {gear tinderbox}, {gear waterskin}, 10 ft. of string."

- name: Caltrops
  aliases: [Bag of Caltrops]
  type: gear
  cost: 1 gp
  weight: 2
  text: A bag of 20.
  actions:
    - name: Scatter
      targets: each creature that enters a 5 ft. square
      save: { ability: dex, dc: 15, damage: 1 piercing, fail: it moves no further this turn }
      text: One that is hurt walks 10 ft. slower until it regains any HP. Scattering them takes an action. Crossing at half speed needs no save.

- name: Candle
  aliases: [Candles]
  type: gear
  cost: 1 cp
  text: Bright light for 5 ft., dim for 5 ft. more. Lasts 1 hour.

- name: Chain
  type: gear
  cost: 5 gp
  weight: 10
  text: 10 ft. long, with 10 HP. A DC 20 Str check snaps it.

- name: Chalk
  type: gear
  cost: 1 cp
  text: One piece.

- name: Chest
  type: gear
  cost: 5 gp
  weight: 25
  text: Holds 12 cubic ft. or 300 lb.

- name: Climber's Kit
  aliases: [Climbing Kit]
  type: gear
  cost: 25 gp
  weight: 12
  text: "Harness, gloves, boot tips and pitons. Anchor yourself as an action: until you unhook, you can neither fall nor climb more than 25 ft. from that spot."

- name: Common Clothes
  aliases: ["Clothes, Common", Clothes]
  type: gear
  cost: 5 sp
  weight: 3

- name: Component Pouch
  aliases: [Spell Component Pouch]
  type: gear
  cost: 25 gp
  weight: 2
  text: Watertight. Supplies your spells' material components, save those that have a price or are used up.

- name: Costume
  aliases: ["Clothes, Costume", Costume Clothes, Costumes]
  type: gear
  cost: 5 gp
  weight: 4

- name: Crossbow Bolt Case
  aliases: ["Case, Crossbow Bolt", Bolt Case]
  type: gear
  cost: 1 gp
  weight: 1
  text: Holds 20 bolts.

- name: Crossbow Bolts
  aliases: [Crossbow Bolt, Bolts, Bolt, Quarrels]
  type: ammunition
  cost: 1 gp
  weight: 1.5
  text: The cost and weight are for 20.

- name: Crowbar
  type: gear
  cost: 2 gp
  weight: 5
  text: Advantage on Str checks where a lever helps.

- name: Crystal
  aliases: [Arcane Focus, Arcane Crystal]
  type: focus
  cost: 10 gp
  weight: 1
  text: "An arcane focus: sorcerers, warlocks and wizards can cast with it. It stands in for material components that have no price and are not used up."

- name: Diplomat's Pack
  type: pack
  cost: 39 gp
  weight: 36
  text: "Contents: {gear chest}, {gear fine clothes}, {gear ink}, {gear ink pen}, {gear lamp}, 2 {gear oil | flasks of oil}, 5 {gear paper | sheets of paper}, {gear perfume}, 2 {gear scroll case | scroll cases}, {gear sealing wax}, {gear soap}."

- name: Dungeoneer's Pack
  type: pack
  cost: 12 gp
  weight: 61.5
  text: "Contents: {gear backpack}, {gear crowbar}, {gear hammer}, {gear hempen rope}, 10 {gear piton | pitons}, 10 {gear rations}, {gear tinderbox}, 10 {gear torch | torches}, {gear waterskin}."

- name: Emblem
  type: focus
  cost: 5 gp
  text: "A holy symbol: clerics and paladins can cast with it if it is held, worn in view or borne on a shield. It stands in for material components that have no price and are not used up."

- name: Entertainer's Pack
  type: pack
  cost: 40 gp
  weight: 38
  text: "Contents: {gear backpack}, {gear bedroll}, 5 {gear candle | candles}, 2 {gear costume | costumes}, {gear disguise kit}, 5 {gear rations}, {gear waterskin}."

- name: Explorer's Pack
  type: pack
  cost: 10 gp
  weight: 59
  text: "Contents: {gear backpack}, {gear bedroll}, {gear hempen rope}, {gear mess kit}, 10 {gear rations}, {gear tinderbox}, 10 {gear torch | torches}, {gear waterskin}."

- name: Fine Clothes
  aliases: ["Clothes, Fine"]
  type: gear
  cost: 15 gp
  weight: 6

- name: Fishing Tackle
  aliases: [Fishing Rod]
  type: gear
  cost: 1 gp
  weight: 4
  text: Rod, line, hooks, floats, weights, lures and a small net.

- name: Flask
  aliases: [Flask or Tankard, Tankard]
  type: gear
  cost: 2 cp
  weight: 1
  text: Holds 1 pint.

- name: Glass Bottle
  aliases: ["Bottle, Glass", Bottle]
  type: gear
  cost: 2 gp
  weight: 2
  text: Holds 1½ pints.

- name: Grappling Hook
  type: gear
  cost: 2 gp
  weight: 4

- name: Hammer
  type: gear
  cost: 1 gp
  weight: 3

- name: Healer's Kit
  aliases: [Healing Kit]
  type: gear
  cost: 5 gp
  weight: 3
  text: 10 uses.
  actions:
    - name: Stabilise
      text: An action and one use. A creature at 0 HP becomes stable, with no check.

- name: Hempen Rope
  aliases: ["Rope, Hempen", Rope, Hemp Rope]
  type: gear
  cost: 1 gp
  weight: 10
  text: 50 ft. long, with 2 HP. A DC 17 Str check snaps it.

- name: Holy Water
  aliases: [Flask of Holy Water]
  type: gear
  cost: 25 gp
  weight: 1
  text: One flask. A cleric or paladin can make one with 1 hour, a 1st-level slot and powdered silver worth 25 gp.
  actions:
    - name: Splash or Throw
      attack: ranged
      range: 20
      targets: a fiend or undead
      damage: 2d6 radiant
      text: An action, as an improvised weapon. A splash reaches 5 ft. Other creatures are unharmed.

- name: Hooded Lantern
  aliases: ["Lantern, Hooded", Lantern]
  type: gear
  cost: 5 gp
  weight: 2
  text: Bright light for 30 ft., dim for 30 ft. more. Hooding it takes an action and leaves 5 ft. of dim light. Runs for 6 hours on a flask of {gear oil}.

- name: Hourglass
  type: gear
  cost: 25 gp
  weight: 1

- name: Hunting Trap
  aliases: [Bear Trap]
  type: gear
  cost: 5 gp
  weight: 25
  text: Takes an action to set, chained to something fixed.
  actions:
    - name: Set
      targets: the creature that treads on it
      save: { ability: dex, dc: 13, damage: 1d4 piercing, fail: it stops moving }
      text: The victim is tethered by the chain (usually 3 ft.). It, or anyone who can reach it, opens the trap with an action and a DC 13 Str check; each failure deals the victim 1 piercing.

- name: Ink
  aliases: [Bottle of Ink]
  type: gear
  cost: 10 gp
  text: A 1 oz. bottle.

- name: Ink Pen
  aliases: [Pen, Quill]
  type: gear
  cost: 2 cp

- name: Iron Pot
  aliases: ["Pot, Iron", Pot, Cooking Pot]
  type: gear
  cost: 2 gp
  weight: 10
  text: Holds 1 gallon.

- name: Iron Spikes
  aliases: ["Spikes, Iron", Iron Spike, Spikes]
  type: gear
  cost: 1 gp
  weight: 5
  text: The cost and weight are for 10.

- name: Jug
  aliases: [Jug or Pitcher, Pitcher]
  type: gear
  cost: 2 cp
  weight: 4
  text: Holds 1 gallon.

- name: Ladder
  type: gear
  cost: 1 sp
  weight: 25
  text: 10 ft. long.

- name: Lamp
  type: gear
  cost: 5 sp
  weight: 1
  text: Bright light for 15 ft., dim for 30 ft. more. Runs for 6 hours on a flask of {gear oil}.

- name: Lock
  aliases: [Padlock]
  type: gear
  cost: 10 gp
  weight: 1
  text: Comes with a key. Picking it takes proficiency with {gear thieves' tools} and a DC 15 Dex check. A better lock costs more, if the oracle says that one is for sale.

- name: Magnifying Glass
  type: gear
  cost: 100 gp
  text: Advantage on checks to value or examine tiny or intricate things. With tinder and light as strong as the sun's, it starts a fire in about 5 minutes.

- name: Manacles
  aliases: [Shackles]
  type: gear
  cost: 2 gp
  weight: 6
  text: Fit a Small or Medium creature; 15 HP; one key. Slip them with a DC 20 Dex check or snap them with a DC 20 Str check. Picking them takes proficiency with {gear thieves' tools} and a DC 15 Dex check.

- name: Merchant's Scale
  aliases: ["Scale, Merchant's", Scales, Merchant's Scales]
  type: gear
  cost: 5 gp
  weight: 3
  text: Weighs small things exactly, up to 2 lb.

- name: Mess Kit
  type: gear
  cost: 2 sp
  weight: 1
  text: Cup, cutlery, pan and dish.

- name: Miner's Pick
  aliases: ["Pick, Miner's", Pickaxe]
  type: gear
  cost: 2 gp
  weight: 10

- name: Oil
  aliases: [Flask of Oil, Oil Flask, Lamp Oil]
  type: gear
  cost: 1 sp
  weight: 1
  text: A 1 pint flask, which feeds a lamp or lantern for 6 hours.
  actions:
    - name: Splash or Throw
      attack: ranged
      range: 20
      text: An action, as an improvised weapon, against a creature or object. A splash reaches 5 ft. A hit soaks it; if fire damages it within 1 minute, it takes 5 more fire.
    - name: Pour and Light
      targets: each creature that enters a level 5 ft. square or ends its turn there
      damage: 5 fire
      text: Once a turn at most. The pool burns for 2 rounds.

- name: Orb
  aliases: [Arcane Orb]
  type: focus
  cost: 20 gp
  weight: 3
  text: "An arcane focus: sorcerers, warlocks and wizards can cast with it. It stands in for material components that have no price and are not used up."

- name: Paper
  aliases: [Sheet of Paper]
  type: gear
  cost: 2 sp
  text: One sheet.

- name: Parchment
  aliases: [Sheet of Parchment]
  type: gear
  cost: 1 sp
  text: One sheet.

- name: Perfume
  aliases: [Vial of Perfume]
  type: gear
  cost: 5 gp
  text: One vial.

- name: Piton
  aliases: [Pitons]
  type: gear
  cost: 5 cp
  weight: 0.25

- name: Pole
  aliases: [10-Foot Pole, Ten-Foot Pole, 10 ft. Pole]
  type: gear
  cost: 5 cp
  weight: 7
  text: 10 ft. long.

- name: Portable Ram
  aliases: ["Ram, Portable", Battering Ram]
  type: gear
  cost: 4 gp
  weight: 35
  text: Adds 4 to a Str check to break a door. A helper gives advantage too.

- name: Potion of Healing
  aliases: [Healing Potion]
  type: gear
  cost: 50 gp
  weight: 0.5
  actions:
    - name: Drink
      heals: 2d4 + 2
      text: An action, whether you drink it or give it to another.

- name: Pouch
  aliases: [Belt Pouch]
  type: gear
  cost: 5 sp
  weight: 1
  text: "Holds a fifth of a cubic ft. or 6 lb.: room for 20 sling bullets or 50 needles."

- name: Priest's Pack
  type: pack
  cost: 19 gp
  weight: 18
  text: "Contents: {gear backpack}, {gear blanket}, 10 {gear candle | candles}, 2 {gear rations}, {gear tinderbox}, {gear waterskin}, alms box, censer, 2 blocks of incense, vestments."

- name: Quiver
  type: gear
  cost: 1 gp
  weight: 1
  text: Holds 20 arrows.

- name: Rations
  aliases: [Ration, Trail Rations]
  type: gear
  cost: 5 sp
  weight: 2
  text: One day's dried food.

- name: Reliquary
  type: focus
  cost: 5 gp
  weight: 2
  text: "A holy symbol: clerics and paladins can cast with it if it is held, worn in view or borne on a shield. It stands in for material components that have no price and are not used up."

- name: Robes
  aliases: [Robe]
  type: gear
  cost: 1 gp
  weight: 4

- name: Rod
  aliases: [Arcane Rod]
  type: focus
  cost: 10 gp
  weight: 2
  text: "An arcane focus: sorcerers, warlocks and wizards can cast with it. It stands in for material components that have no price and are not used up."

- name: Sack
  type: gear
  cost: 1 cp
  weight: 0.5
  text: Holds 1 cubic ft. or 30 lb.

- name: Scholar's Pack
  type: pack
  cost: 40 gp
  weight: 10
  text: "Contents: {gear backpack}, {gear book | book of lore}, {gear ink}, {gear ink pen}, 10 {gear parchment | sheets of parchment}, small knife, small bag of sand."

- name: Scroll Case
  aliases: ["Case, Map or Scroll", Map Case, Map or Scroll Case]
  type: gear
  cost: 1 gp
  weight: 1
  text: Holds 10 sheets of paper or 5 of parchment.

- name: Sealing Wax
  type: gear
  cost: 5 sp

- name: Shovel
  aliases: [Spade]
  type: gear
  cost: 2 gp
  weight: 5

- name: Signal Whistle
  aliases: [Whistle]
  type: gear
  cost: 5 cp

- name: Signet Ring
  type: gear
  cost: 5 gp

- name: Silk Rope
  aliases: ["Rope, Silk", Silken Rope]
  type: gear
  cost: 10 gp
  weight: 5
  text: 50 ft. long, with 2 HP. A DC 17 Str check snaps it.

- name: Sledgehammer
  aliases: ["Hammer, Sledge"]
  type: gear
  cost: 2 gp
  weight: 10

- name: Sling Bullets
  aliases: [Sling Bullet, Sling Stones]
  type: ammunition
  cost: 4 cp
  weight: 1.5
  text: The cost and weight are for 20.

- name: Soap
  type: gear
  cost: 2 cp

- name: Spellbook
  type: gear
  cost: 50 gp
  weight: 3
  text: 100 blank pages for a wizard's spells.

- name: Sprig of Mistletoe
  aliases: [Druidic Focus, Mistletoe]
  type: focus
  cost: 1 gp
  text: "A druidic focus: druids can cast with it. It stands in for material components that have no price and are not used up."

- name: Spyglass
  aliases: [Telescope]
  type: gear
  cost: 1,000 gp
  weight: 1
  text: Things look twice as big.

- name: Staff
  aliases: [Arcane Staff]
  type: focus
  cost: 5 gp
  weight: 4
  text: "An arcane focus: sorcerers, warlocks and wizards can cast with it. It stands in for material components that have no price and are not used up."

- name: Steel Mirror
  aliases: ["Mirror, Steel", Mirror]
  type: gear
  cost: 5 gp
  weight: 0.5

- name: Tent
  aliases: ["Tent, Two-person", Two-Person Tent]
  type: gear
  cost: 2 gp
  weight: 20
  text: Sleeps two.

- name: Tinderbox
  aliases: [Flint and Steel]
  type: gear
  cost: 5 sp
  weight: 1
  text: Lights a torch, or other ready fuel, as an action. Any other fire takes 1 minute.

- name: Torch
  aliases: [Torches]
  type: gear
  cost: 1 cp
  weight: 1
  text: Bright light for 20 ft., dim for 20 ft. more. Lasts 1 hour.
  actions:
    - name: Strike
      only: while lit
      attack: melee
      damage: 1 fire

- name: Totem
  type: focus
  cost: 1 gp
  text: "A druidic focus: druids can cast with it. It stands in for material components that have no price and are not used up."

- name: Traveller's Clothes
  aliases: ["Clothes, Traveler's", Traveler's Clothes, Travelling Clothes]
  type: gear
  cost: 2 gp
  weight: 4

- name: Vial
  aliases: [Phial]
  type: gear
  cost: 1 gp
  text: Holds 4 fl. oz.

- name: Wand
  aliases: [Arcane Wand]
  type: focus
  cost: 10 gp
  weight: 1
  text: "An arcane focus: sorcerers, warlocks and wizards can cast with it. It stands in for material components that have no price and are not used up."

- name: Waterskin
  type: gear
  cost: 2 sp
  weight: 5
  text: Holds 4 pints. The weight is for a full one.

- name: Whetstone
  type: gear
  cost: 1 cp
  weight: 1

- name: Wooden Staff
  type: focus
  cost: 5 gp
  weight: 4
  text: "A druidic focus: druids can cast with it. It stands in for material components that have no price and are not used up."

- name: Yew Wand
  type: focus
  cost: 10 gp
  weight: 1
  text: "A druidic focus: druids can cast with it. It stands in for material components that have no price and are not used up."
