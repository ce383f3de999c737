- name: Wand of Binding
  type: wand
  rarity: rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Its spells, {spell hold person} and {spell hold monster}, take an action. For 1 charge it gives advantage on a check to escape a grapple or, as a reaction, on a save against being paralyzed or restrained.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Hold Person
      cost: 2
      targets: one humanoid seen within 60 ft.
      save: { dc: 17, ability: wis, conditions: paralyzed, fail: as by the spell }
    - name: Hold Monster
      cost: 5
      targets: one creature seen within 90 ft., not undead
      save: { dc: 17, ability: wis, conditions: paralyzed, fail: as by the spell }

- name: Wand of Enemy Detection
  type: wand
  rarity: rare
  attunement: yes
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action, 1 charge (command word): for 1 minute, while you hold it, you know which way the nearest enemy within 60 ft. lies, but not how far. It finds the hidden, disguised, invisible and ethereal too.
    On spending the last charge, roll 1d20: a 1 destroys it.

- name: Wand of Fear
  type: wand
  rarity: rare
  attunement: yes
  charges: 7
  regains: 1d6 + 1
  text: |-
    Each power takes an action.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Command
      cost: 1
      targets: one creature seen within 60 ft.
      save: { dc: 15, ability: wis, fail: "it flees or grovels, as you order" }
      text: Works as {spell command}.
    - name: Cone of Fear
      cost: 2
      targets: 60 ft. cone
      save: { dc: 15, ability: wis, conditions: frightened, fail: of you for 1 minute }
      text: The frightened must run as far from you as they can, will not come within 30 ft., and take no reactions. Their action is to Dash or to break free of what holds them; if cornered, they may Dodge. A victim saves again as each of its turns ends.

- name: Wand of Fireballs
  type: wand
  rarity: rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action: cast {spell fireball}.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Fireball
      cost: 1
      targets: 20 ft. radius within 150 ft.
      save: { dc: 15, ability: dex, damage: 8d6 fire, half: yes }
      text: Each further charge adds a spell level, and so 1d6.

- name: Wand of Lightning Bolts
  type: wand
  rarity: rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action: cast {spell lightning bolt}.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Lightning Bolt
      cost: 1
      targets: 100 ft. line, 5 ft. wide
      save: { dc: 15, ability: dex, damage: 8d6 lightning, half: yes }
      text: Each further charge adds a spell level, and so 1d6.

- name: Wand of Magic Detection
  type: wand
  rarity: uncommon
  charges: 3
  regains: 1d3
  text: "Action, 1 charge: cast {spell detect magic}."

- name: Wand of Magic Missiles
  type: wand
  rarity: uncommon
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action: cast {spell magic missile}.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Magic Missile
      cost: 1
      targets: creatures seen within 120 ft.
      damage: 1d4 + 1 force
      text: That is for each of three darts. Each further charge adds a spell level, and so a dart.

- name: Wand of Paralysis
  type: wand
  rarity: rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Fires its ray as an action.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Ray
      cost: 1
      targets: one creature seen within 60 ft.
      save: { dc: 15, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: Wand of Polymorph
  type: wand
  rarity: very rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action: cast {spell polymorph}.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Polymorph
      cost: 1
      targets: one creature seen within 60 ft.
      save: { dc: 15, ability: wis, fail: "turned into a beast, as by the spell" }

- name: Wand of Secrets
  type: wand
  rarity: uncommon
  charges: 3
  regains: 1d3
  text: "Action, 1 charge: it points to the nearest trap or secret door within 30 ft., if there is one."

- name: Wand of the War Mage
  aliases:
    - "Wand of the War Mage, +1, +2, or +3"
    - +1 Wand of the War Mage
    - +2 Wand of the War Mage
    - +3 Wand of the War Mage
    - "Wand of the War Mage, +1"
    - "Wand of the War Mage, +2"
    - "Wand of the War Mage, +3"
  type: wand
  rarity: [uncommon, rare, very rare]
  attunement: by a spellcaster
  text: "Held, it lets your spell attacks ignore half cover, and adds to their rolls: +1 (uncommon), +2 (rare) or +3 (very rare)."

- name: Wand of Web
  type: wand
  rarity: uncommon
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action: cast {spell web}.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Web
      cost: 1
      targets: 20 ft. cube within 60 ft.
      save: { dc: 15, ability: dex, conditions: restrained, fail: as by the spell }

- name: Wand of Wonder
  type: wand
  rarity: rare
  attunement: by a spellcaster
  charges: 7
  regains: 1d6 + 1
  text: |-
    Action, 1 charge: aim at a creature, object or point within 120 ft., and roll. Its spells are DC 15, and any range in feet becomes 120 ft. Areas centre on the target, and include it. Where an effect could fall on several, roll for which.
    On spending the last charge, roll 1d20: a 1 destroys it.
  tables:
    - title: Wonder
      dice: d100
      rows:
        1-5: It casts {spell slow}.
        6-10: It casts {spell faerie fire}.
        11-15: Sheer awe leaves you stunned until your next turn starts.
        16-20: It casts {spell gust of wind}.
        21-25: It casts {spell detect thoughts} on the target. If that is no creature, you take 1d6 psychic.
        26-30: It casts {spell stinking cloud}.
        31-33: A downpour lightly obscures a 60 ft. radius until your next turn starts.
        34-36: "A beast, not yours to command, appears by the target. Roll 1d4: on 1 a {monster rhinoceros}, on 2 an {monster elephant}, and otherwise a {monster rat}."
        37-46: It casts {spell lightning bolt}.
        47-49: 600 huge butterflies heavily obscure a 30 ft. radius for 10 minutes.
        50-53: The target grows, as by {spell enlarge/reduce}. If it cannot, or is no creature, you do.
        54-58: It casts {spell darkness}.
        59-62: Grass springs up in a 60 ft. radius. Any already there is ten times the size for 1 minute.
        63-65: An unattended object within 120 ft. of the target, up to 10 ft. each way, slips into the Ethereal Plane (ask the oracle which).
        66-69: You shrink, as by {spell enlarge/reduce}.
        70-79: It casts {spell fireball}.
        80-84: It casts {spell invisibility} on you.
        85-87: The target, or the creature nearest a chosen point, sprouts leaves, which drop in 24 hours unless plucked.
        88-90: 1d4 × 10 gems of 1 gp spray down a 30 ft. line, 5 ft. wide. Those in it share 1 bludgeoning a gem equally.
        91-95: A flash. You and all with sight within 30 ft. of you make a DC 15 Con save or are blinded for 1 minute. A victim saves again as each of its turns ends.
        96-97: The target, or the creature nearest a chosen point, is bright blue for 1d10 days.
        98-100: The target (you, if it is no creature) makes a DC 15 Con save. Failing by 5 or more, it is petrified. Failing by less, it is restrained, and saves again as its next turn ends, to be freed or petrified. Only {spell greater restoration} or the like undoes the stone.

- name: Well of Many Worlds
  type: wondrous item
  rarity: legendary
  text: "A black cloth, 6 ft. across, that folds to pocket size. Action: spread it on a solid surface to open a two-way portal to some other world or plane (ask the oracle each time), or fold it to close that. After opening one, it needs 1d8 hours before the next."

- name: Wind Fan
  type: wondrous item
  rarity: uncommon
  text: "Action: cast {spell gust of wind} (DC 13). The first use after each dawn is safe. The second has a 20% chance of failing and shredding the fan, the third 40%, and so on."

- name: Winged Boots
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You fly at your walking speed for up to 4 hours in all, each flight counting as at least 1 minute. If time runs out aloft, you sink 30 ft. a round. Every 12 hours unused restores 2 hours.

- name: Wings of Flying
  type: wondrous item
  rarity: rare
  attunement: yes
  text: "Action (command word): the cloak becomes wings, and you fly at 60 ft. for 1 hour, or until you repeat the word as an action. It then rests for 1d12 hours."
