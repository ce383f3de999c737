- name: Adamantine Armor
  type: armour (medium or heavy, but not hide)
  rarity: uncommon
  text: Critical hits on the wearer count as ordinary hits.

- name: Amulet of Health
  type: wondrous item
  rarity: rare
  attunement: yes
  text: Worn, it raises your Con to 19, if lower.

- name: Amulet of Proof against Detection and Location
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Divination magic cannot find or target the wearer, and scrying sensors do not show them.

- name: Amulet of the Planes
  type: wondrous item
  rarity: very rare
  attunement: yes
  text: "Action: name a place that you know well on another plane, and make a DC 15 Int check. Success casts {spell plane shift}. Failure sends you astray, with every creature and object within 15 ft."
  tables:
    - title: Astray
      dice: d100
      rows:
        1-60: Somewhere random on the plane that you named.
        61-100: A random plane.

- name: Animated Shield
  type: armour (shield)
  rarity: very rare
  attunement: yes
  text: "Bonus action, holding it (command word): for 1 minute it floats in your space and guards you as if wielded, with your hands free. It stops early if you spend a bonus action, are incapacitated or die, and drops into a free hand or to the ground."

- name: Apparatus of the Crab
  type: wondrous item
  rarity: legendary
  text: |-
    A sealed iron barrel (Large, 500 lb.) that unfolds into a lobster-shaped vehicle. A DC 20 Investigation check finds the hatch's catch. It holds two creatures up to Medium, and needs one as pilot.
    - AC 20, 200 HP, immune to poison and psychic. Speed 30 ft., swim 30 ft., with legs and tail out.
    - Shut, it keeps out air and water, and holds 10 hours of air, shared among those who breathe.
    - It floats, and dives safely to 900 ft. Deeper, it takes 2d6 bludgeoning a minute.
    - Action, from inside: work one or two levers, which then spring back.
  actions:
    - name: Claw Blow
      attack: melee
      to_hit: 8
      reach: 5
      damage: 2d6 bludgeoning
      text: Lever 5 up, once for each claw that is out.
    - name: Claw Grab
      attack: melee
      to_hit: 8
      reach: 5
      conditions: grappled
      escape: 15
      text: Lever 5 down, once for each claw that is out.
  tables:
    - title: Levers, up / down
      rows:
        1: Legs and tail out / in (speed 0, with no bonuses).
        2: Front shutter open / shut.
        3: Side shutters, two a side, open / shut.
        4: Both claws out / in.
        5: Claw Blow / Claw Grab.
        6: Forward / back.
        7: Quarter turn left / right.
        8: Lamps on / off. They give bright light for 30 ft. and dim for 30 ft. more.
        9: Sink / rise, up to 20 ft. in liquid.
        10: Rear hatch open / sealed.

- name: Armor of Invulnerability
  type: armour (plate)
  rarity: legendary
  attunement: yes
  text: "You resist nonmagical damage. Action, once a day (back at dawn): become immune to it for 10 minutes, or until the armour comes off."

- name: Armor of Resistance
  aliases:
    - Armor of Acid Resistance
    - Armor of Cold Resistance
    - Armor of Fire Resistance
    - Armor of Force Resistance
    - Armor of Lightning Resistance
    - Armor of Necrotic Resistance
    - Armor of Poison Resistance
    - Armor of Psychic Resistance
    - Armor of Radiant Resistance
    - Armor of Thunder Resistance
  type: armour (light, medium, or heavy)
  rarity: rare
  attunement: yes
  text: "The wearer resists one type of damage, fixed for each suit: choose or roll."
  tables:
    - title: Damage resisted
      dice: d10
      rows:
        1: Acid
        2: Cold
        3: Fire
        4: Force
        5: Lightning
        6: Necrotic
        7: Poison
        8: Psychic
        9: Radiant
        10: Thunder

- name: Armor of Vulnerability
  type: armour (plate)
  rarity: rare
  attunement: yes
  text: |-
    The wearer resists one of bludgeoning, piercing and slashing: choose or roll for the suit.
    Cursed, which only {spell identify} or attuning reveals. Once attuned, you are vulnerable to the other two types, even out of the armour, until {spell remove curse} or the like.

- name: Arrow of Slaying
  aliases: [Bolt of Slaying]
  type: weapon (arrow)
  rarity: very rare
  text: Made to kill one type, race or group, as wide as dragons or as narrow as blue dragons. It loses its magic once it has dealt its extra damage. Bolts and other ammunition of slaying work alike.
  actions:
    - name: Slay
      targets: a creature of its kind that it damages
      save: { dc: 17, ability: con, damage: 6d10 piercing, half: yes }
      text: This adds to the arrow's damage.

- name: Arrow-Catching Shield
  type: armour (shield)
  rarity: rare
  attunement: yes
  text: "+2 AC against ranged attacks, on top of a shield's own. Reaction: a ranged attack on a target within 5 ft. comes at you instead."
