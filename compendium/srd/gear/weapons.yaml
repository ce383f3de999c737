- name: Battleaxe
  type: weapon
  group: martial melee
  cost: 10 gp
  weight: 4
  damage: 1d8 slashing
  versatile: 1d10
  properties: [versatile]

- name: Blowgun
  aliases: [Blowpipe]
  type: weapon
  group: martial ranged
  cost: 10 gp
  weight: 1
  damage: 1 piercing
  range: 25/100
  properties: [ammunition, loading]
  text: Shoots {gear blowgun needles}.

- name: Club
  type: weapon
  group: simple melee
  cost: 1 sp
  weight: 2
  damage: 1d4 bludgeoning
  properties: [light]

- name: Dagger
  aliases: [Daggers]
  type: weapon
  group: simple melee
  cost: 2 gp
  weight: 1
  damage: 1d4 piercing
  range: 20/60
  properties: [finesse, light, thrown]

- name: Dart
  aliases: [Darts]
  type: weapon
  group: simple ranged
  cost: 5 cp
  weight: 0.25
  damage: 1d4 piercing
  range: 20/60
  properties: [finesse, thrown]

- name: Flail
  type: weapon
  group: martial melee
  cost: 10 gp
  weight: 2
  damage: 1d8 bludgeoning

- name: Glaive
  type: weapon
  group: martial melee
  cost: 20 gp
  weight: 6
  damage: 1d10 slashing
  properties: [heavy, reach, two-handed]

- name: Greataxe
  type: weapon
  group: martial melee
  cost: 30 gp
  weight: 7
  damage: 1d12 slashing
  properties: [heavy, two-handed]

- name: Greatclub
  type: weapon
  group: simple melee
  cost: 2 sp
  weight: 10
  damage: 1d8 bludgeoning
  properties: [two-handed]

- name: Greatsword
  type: weapon
  group: martial melee
  cost: 50 gp
  weight: 6
  damage: 2d6 slashing
  properties: [heavy, two-handed]

- name: Halberd
  type: weapon
  group: martial melee
  cost: 20 gp
  weight: 6
  damage: 1d10 slashing
  properties: [heavy, reach, two-handed]

- name: Hand Crossbow
  aliases: ["Crossbow, Hand"]
  type: weapon
  group: martial ranged
  cost: 75 gp
  weight: 3
  damage: 1d6 piercing
  range: 30/120
  properties: [ammunition, light, loading]
  text: Shoots {gear crossbow bolts}.

- name: Handaxe
  aliases: [Handaxes, Hatchet]
  type: weapon
  group: simple melee
  cost: 5 gp
  weight: 2
  damage: 1d6 slashing
  range: 20/60
  properties: [light, thrown]

- name: Heavy Crossbow
  aliases: ["Crossbow, Heavy"]
  type: weapon
  group: martial ranged
  cost: 50 gp
  weight: 18
  damage: 1d10 piercing
  range: 100/400
  properties: [ammunition, heavy, loading, two-handed]
  text: Shoots {gear crossbow bolts}.

- name: Javelin
  aliases: [Javelins]
  type: weapon
  group: simple melee
  cost: 5 sp
  weight: 2
  damage: 1d6 piercing
  range: 30/120
  properties: [thrown]

- name: Lance
  type: weapon
  group: martial melee
  cost: 10 gp
  weight: 6
  damage: 1d12 piercing
  properties: [reach, special]
  text: Disadvantage against anything within 5 ft. It takes both hands unless you are mounted.

- name: Light Crossbow
  aliases: ["Crossbow, Light", Crossbow]
  type: weapon
  group: simple ranged
  cost: 25 gp
  weight: 5
  damage: 1d8 piercing
  range: 80/320
  properties: [ammunition, loading, two-handed]
  text: Shoots {gear crossbow bolts}.

- name: Light Hammer
  type: weapon
  group: simple melee
  cost: 2 gp
  weight: 2
  damage: 1d4 bludgeoning
  range: 20/60
  properties: [light, thrown]

- name: Longbow
  type: weapon
  group: martial ranged
  cost: 50 gp
  weight: 2
  damage: 1d8 piercing
  range: 150/600
  properties: [ammunition, heavy, two-handed]
  text: Shoots {gear arrows}.

- name: Longsword
  type: weapon
  group: martial melee
  cost: 15 gp
  weight: 3
  damage: 1d8 slashing
  versatile: 1d10
  properties: [versatile]

- name: Mace
  type: weapon
  group: simple melee
  cost: 5 gp
  weight: 4
  damage: 1d6 bludgeoning

- name: Maul
  type: weapon
  group: martial melee
  cost: 10 gp
  weight: 10
  damage: 2d6 bludgeoning
  properties: [heavy, two-handed]

- name: Morningstar
  type: weapon
  group: martial melee
  cost: 15 gp
  weight: 4
  damage: 1d8 piercing

- name: Net
  type: weapon
  group: martial ranged
  cost: 1 gp
  weight: 3
  range: 5/15
  properties: [special, thrown]
  text: An action, bonus action or reaction that throws a net gives no other attack.
  actions:
    - name: Throw
      attack: ranged
      range: 5/15
      targets: one Large or smaller creature that is not formless
      conditions: restrained
      text: The target, or anyone who can reach it, frees it with an action and a DC 10 Str check. Or cut it loose, unhurt, with 5 slashing to the net (AC 10), which is ruined.

- name: Pike
  type: weapon
  group: martial melee
  cost: 5 gp
  weight: 18
  damage: 1d10 piercing
  properties: [heavy, reach, two-handed]

- name: Quarterstaff
  type: weapon
  group: simple melee
  cost: 2 sp
  weight: 4
  damage: 1d6 bludgeoning
  versatile: 1d8
  properties: [versatile]

- name: Rapier
  type: weapon
  group: martial melee
  cost: 25 gp
  weight: 2
  damage: 1d8 piercing
  properties: [finesse]

- name: Scimitar
  type: weapon
  group: martial melee
  cost: 25 gp
  weight: 3
  damage: 1d6 slashing
  properties: [finesse, light]

- name: Shortbow
  type: weapon
  group: simple ranged
  cost: 25 gp
  weight: 2
  damage: 1d6 piercing
  range: 80/320
  properties: [ammunition, two-handed]
  text: Shoots {gear arrows}.

- name: Shortsword
  type: weapon
  group: martial melee
  cost: 10 gp
  weight: 2
  damage: 1d6 piercing
  properties: [finesse, light]

- name: Sickle
  type: weapon
  group: simple melee
  cost: 1 gp
  weight: 2
  damage: 1d4 slashing
  properties: [light]

- name: Sling
  type: weapon
  group: simple ranged
  cost: 1 sp
  damage: 1d4 bludgeoning
  range: 30/120
  properties: [ammunition]
  text: Shoots {gear sling bullets}. Swung in melee, it does damage only if loaded.

- name: Spear
  type: weapon
  group: simple melee
  cost: 1 gp
  weight: 3
  damage: 1d6 piercing
  versatile: 1d8
  range: 20/60
  properties: [thrown, versatile]

- name: Trident
  type: weapon
  group: martial melee
  cost: 5 gp
  weight: 4
  damage: 1d6 piercing
  versatile: 1d8
  range: 20/60
  properties: [thrown, versatile]

- name: War Pick
  type: weapon
  group: martial melee
  cost: 5 gp
  weight: 2
  damage: 1d8 piercing

- name: Warhammer
  type: weapon
  group: martial melee
  cost: 15 gp
  weight: 2
  damage: 1d8 bludgeoning
  versatile: 1d10
  properties: [versatile]

- name: Whip
  type: weapon
  group: martial melee
  cost: 2 gp
  weight: 3
  damage: 1d4 slashing
  properties: [finesse, reach]
