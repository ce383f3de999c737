title: Wild Magic
about: Roll when a spell slips its leash, or you meddle with raw magic. It centres on whoever set it off.
dice: d20
rows:
  - "**Backdraught.** The magic goes in the wrong way. Take {dice (tier)d8} force damage, which cannot drop you below 1 hit point, and fall prone."
  - "**Something Came Through.** {d4: 1 A dust mephit | 2 An ice mephit | 3 A magma mephit | 4 A steam mephit} tumbles out of your sleeve, halfway through an argument. It attacks whoever is nearest, and vanishes after three rounds."
  - text: "**Doll's House.** You and your gear shrink, as with *enlarge/reduce*. Your voice does not."
    until: ten minutes have passed
  - text: "**Dead Air.** All sound stops within 20 ft. of this spot, as with *silence*. Everything said there is heard at once when it ends."
    until: a minute has passed
  - "**Up.** Gravity blinks. Every creature within 20 ft., you too, makes a DC {11 + tier} Dexterity save or falls 10 ft. upward and back, taking 1d6 bludgeoning damage and landing prone."
  - text: "**Beacon.** Your skeleton shines through your skin, shedding bright light for 20 ft. You cannot hide or be invisible."
    until: an hour has passed
  - text: "**Orchard.** Plum trees burst from the ground for 30 ft. around, in full fruit. The area is difficult terrain, and gives half cover."
    until: someone fells them
  - "**Change Partners.** You swap places with a random creature within 60 ft., and hats too. If there is none, you gain a stranger's hat."
  - text: "**Feathers.** A whole loft's worth fills the air. Everything within 20 ft. of this spot is heavily obscured."
    until: a minute has passed, or a wind blows
  - text: "**Opinionated Boots.** They can talk, and dislike your plans. You have disadvantage on Stealth checks, and advantage on checks to notice pits and floor traps."
    until: your next long rest
    ends: [long rest]
  - text: "**Black Ice.** The ground freezes for 20 ft. around. A creature that moves over half its speed there makes a DC {10 + tier} Dexterity save or falls prone."
    until: ten minutes have passed
  - "**All Undone.** Every lock, knot, buckle and stopper within 30 ft. springs open. Worn shields and armor stay on, barely."
  - text: "**Head of a Stag.** You can still speak. Your antlers are a melee weapon, with which you are proficient, dealing {dice (tier)d8} piercing damage. Doorways are a trial."
    until: the next dawn
    ends: [dawn]
  - "**Lost Property.** With a pop, {roll items/mundane | a mundane item} drops into your hand. A long way off, someone swears."
  - text: "**Mild as Milk.** Within 30 ft. of this spot, all damage is halved and everyone feels rather silly."
    until: the end of your next turn
  - text: "**Running Late.** Your image trails a second behind you. Attacks against you that rely on sight have disadvantage."
    until: an attack hits you, or a minute has passed
  - text: "**Stairs of Air.** You can walk on nothing, up or down, at your usual speed. Keep count of the time."
    until: a minute has passed
  - "**Spring Comes Early.** Every living creature within 30 ft., friend or foe, regains {dice (2 x tier)d6} hit points and needs a haircut."
  - text: "**Bottled Storm.** Your hair stands on end. As a bonus action, loose the charge at a creature within 60 ft.: {dice (2 x tier)d8} lightning damage, halved by a DC {12 + tier} Dexterity save."
    until: you use it, or your next long rest
    ends: [long rest]
  - "**Encore.** The last minute's effort comes back to you. Regain one spent spell slot of level {tier + 1} or lower, or one use of a feature that a short rest restores."
