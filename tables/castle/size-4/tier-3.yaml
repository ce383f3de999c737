title: Very Large Castle Private Rooms
about: Roll for each new part of tier 3 in a castle of size 4, or choose one that is always there.
dice: d6
marks: reroll
rows:
  1:
    text: "**Court mage's rooms.** A circle on the floor holds a chair, a book and a sleeping imp. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [sigil, shelves]
  2:
    text: "**Cabinet of curiosities.** One drawer holds {link treasure/trinket | a trinket}. The next is labelled with your home town. {link castle/tier-3 | Go on}"
    tags: [shelves, statue]
  3:
    text: "**The double's room.** It has copies of all the ruler's clothes, and notes on how to limp. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [beds, rug, chest]
  4:
    text: "**Consort's bower.** The window seat lifts to show armour, well used. {link castle/tier-3 | Go on}"
    tags: [beds, rug, chest]
  5:
    text: "**Shut room.** Nothing has been moved since a death twenty years ago, but the flowers are fresh. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
    tags: [webs]
  6:
    text: "**Roof bath.** Hot water steams under the sky. A grapnel has scored the parapet. {link castle/tier-3 | Go on}"
    tags: [pool]
picks:
  Always here:
    - text: "**State bedchamber.** The floorboards are built to squeak: Stealth checks have disadvantage. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
      tags: [beds, rug, chest]
    - text: "**Servants' warren.** Its passages run inside the walls, with a door behind every tapestry. {50%: {roll castle/stairs | stairs, up or down}} {roll castle/leave-3}"
      tags: [beds, chest]
    - text: "**Privy.** It is lined with velvet, and is the one place where the ruler goes unguarded. {link castle/tier-3 | Go on}"
      tags: [benches]
