title: Castle Towers
about: What one of the towers holds, and where its stair comes out.
dice: d10
marks: reroll
rows:
  - text: "**Beacon.** The basket is stacked for lighting, but someone has soaked the wood. {link castle/tier-2 | Down to tier 2}"
    tags: [fire]
  - text: "**Hostage's room.** It has good furniture, no inside handle and 30 ft. of plaited sheet under the mattress. {link castle/tier-3 | Down to tier 3}"
    tags: [beds, chest]
  - text: "**Belfry.** The alarm bell's clapper has been wrapped in a stocking. {link castle/tier-2 | Down to tier 2}"
    tags: [webs]
  - text: "**Ballista deck.** The engine is loaded, and has been cranked round to face the keep. {link castle/tier-2 | Down to tier 2}"
    tags: [rack, crates]
  - text: "**Observatory.** The spyglass is clamped in place, trained on a farmhouse window. {link castle/tier-3 | Down to tier 3}"
    tags: [sigil, shelves]
  - text: "**Raven loft.** One bird has just come in, and its message is still on its leg: {link people/rumour | read it}. {link castle/tier-2 | Down to tier 2}"
    tags: [cages]
  - text: "**Cistern.** A lead tank waters the whole keep. An empty phial bobs in it. {link castle/tier-2 | Down to tier 2}"
    tags: [pool, pillars]
  - text: "**Flag room.** The colours of every neighbouring power lie folded and ready, just in case. {link castle/tier-1 | Down to tier 1}"
    tags: [table, shelves]
  - text: "**Griffon roost.** The straw holds a cracked saddle and one egg, starting to hatch. {link castle/tier-3 | Down to tier 3}"
    tags: [bones]
  - text: "**Clock chamber.** A gap behind the dial overlooks the hall, and someone has left a crossbow there. {link castle/tier-1 | Down to tier 1}"
    tags: [desk, shelves]
