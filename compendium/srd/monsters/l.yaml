- name: Lamia
  size: large
  type: monstrosity
  alignment: chaotic evil
  cr: 4
  environments: [desert]
  ac: 13
  armour: natural armour
  hp: 97
  hit_dice: 13d10 + 26
  speed: 30 ft.
  abilities: [16, 13, 15, 14, 15, 16]
  skills: { deception: 7, insight: 4, stealth: 3 }
  senses: darkvision 60 ft.
  passive_perception: 12
  languages: Abyssal, Common
  spellcasting:
    innate: yes
    ability: cha
    dc: 13
    at_will: [disguise self, major image]
    daily:
      3: [charm person, mirror image, scrying, suggestion]
      1: [geas]
    text: No material components. Its {spell disguise self} can take any humanoid form.
  actions:
    - { name: Multiattack, makes: [[Claws, Dagger], [Claws, Intoxicating Touch]] }
    - { name: Claws, attack: melee, to_hit: 5, reach: 5, damage: 2d10 + 3 slashing }
    - { name: Dagger, attack: melee, to_hit: 5, reach: 5, damage: 1d4 + 3 piercing }
    - name: Intoxicating Touch
      attack: melee
      spell_attack: yes
      to_hit: 5
      reach: 5
      text: "A hit lays a magical curse for 1 hour: disadvantage on every ability check and on Wis saves."

- name: Lemure
  size: medium
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 0
  environments: [dungeon]
  ac: 7
  hp: 13
  hit_dice: 3d8
  speed: 15 ft.
  abilities: [10, 5, 11, 1, 11, 3]
  resistant: [cold]
  immune: [fire, poison]
  immune_conditions: [charmed, frightened, poisoned]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: understands Infernal but can't speak
  traits:
    - Devil's Sight
    - name: Hellish Rejuvenation
      text: If slain in the Nine Hells, it returns at full HP after 1d10 days. It stays dead if its killer was good and under {spell bless}, or if {gear holy water} is sprinkled on what is left.
  actions:
    - { name: Fist, attack: melee, to_hit: 3, reach: 5, damage: 1d4 bludgeoning }

- name: Lich
  size: medium
  type: undead
  alignment: any evil alignment
  cr: 21
  environments: [dungeon]
  ac: 17
  armour: natural armour
  hp: 135
  hit_dice: 18d8 + 54
  speed: 30 ft.
  abilities: [11, 16, 16, 20, 14, 16]
  saves: { con: 10, int: 12, wis: 9 }
  skills: { arcana: 19, history: 12, insight: 9, perception: 9 }
  resistant: [cold, lightning, necrotic]
  immune: [poison, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: truesight 120 ft.
  passive_perception: 19
  languages: Common plus up to five other languages
  traits:
    - { name: Legendary Resistance, uses: 3/day }
    - name: Rejuvenation
      text: If it has a phylactery, it re-forms within 5 ft. of that, at full HP, 1d10 days after being destroyed.
    - { name: Turn Resistance, text: Advantage on saves against being turned. }
  spellcasting:
    ability: int
    level: 18
    dc: 20
    to_hit: 12
    slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    spells: [mage hand, prestidigitation, ray of frost, detect magic, magic missile, shield, thunderwave, acid arrow, detect thoughts, invisibility, mirror image, animate dead, counterspell, dispel magic, fireball, blight, dimension door, cloudkill, scrying, disintegrate, globe of invulnerability, finger of death, plane shift, dominate monster, power word stun, power word kill]
  actions:
    - name: Paralyzing Touch
      repeats: yes
      lasts: 1 minute
      attack: melee
      spell_attack: yes
      to_hit: 12
      reach: 5
      damage: 3d6 cold
      save: { dc: 18, ability: con, conditions: paralyzed, fail: for 1 minute }
      text: The target saves again as each of its turns ends.
  legendary:
    - { name: Cantrip, text: Casts one of its cantrips., casts: cantrip }
    - { name: Paralyzing Touch, cost: 2, makes: [[Paralyzing Touch]] }
    - name: Frightening Gaze
      repeats: yes
      once: yes
      lasts: 1 minute
      cost: 2
      targets: one creature it sees within 10 ft.
      save: { dc: 18, ability: wis, conditions: frightened, fail: for 1 minute }
      text: The target saves again as each of its turns ends. Saving, or the fear's end, gives 24 hours' immunity to this lich's gaze. This is magic.
    - name: Disrupt Life
      affects: all
      cost: 3
      targets: all but undead within 20 ft.
      save: { dc: 18, ability: con, damage: 6d6 necrotic, half: yes }
      text: This is magic.

- name: Lion
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [desert, grassland]
  ac: 12
  hp: 26
  hit_dice: 4d10 + 4
  speed: 50 ft.
  abilities: [17, 15, 13, 3, 12, 8]
  skills: { perception: 3, stealth: 6 }
  passive_perception: 13
  traits:
    - Keen Smell
    - Pack Tactics
    - name: Pounce
      adds_to: Claw
      targets: a target it runs straight at for 20 ft. or more and hits with Claw that turn
      save: { dc: 13, ability: str, conditions: prone }
      text: Against a prone target it can then Bite as a bonus action.
    - { name: Running Leap, text: Jumps 25 ft. long after a 10 ft. run-up. }
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: 1d8 + 3 piercing }
    - { name: Claw, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 slashing }

- name: Lizard
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  ac: 10
  hp: 2
  hit_dice: 1d4
  speed: 20 ft., climb 20 ft.
  abilities: [2, 11, 10, 1, 8, 3]
  senses: darkvision 30 ft.
  passive_perception: 9
  actions:
    - { name: Bite, attack: melee, to_hit: 0, reach: 5, damage: 1 piercing }

- name: Lizardfolk
  plural: lizardfolk
  aliases: [Lizardman, Lizardmen, Lizard Folk]
  size: medium
  type: humanoid
  tags: [lizardfolk]
  alignment: neutral
  cr: 1/2
  environments: [coastal, swamp]
  ac: 15
  armour: natural armour, shield
  hp: 22
  hit_dice: 4d8 + 4
  speed: 30 ft., swim 30 ft.
  abilities: [15, 10, 13, 7, 12, 7]
  skills: { perception: 3, stealth: 4, survival: 5 }
  passive_perception: 13
  languages: Draconic
  traits:
    - { name: Hold Breath, text: Up to 15 minutes. }
  actions:
    - name: Multiattack
      makes: [[Bite, Heavy Club], [Bite, Javelin], [Bite, Spiked Shield], [Heavy Club, Javelin], [Heavy Club, Spiked Shield], [Javelin, Spiked Shield]]
      text: Melee only.
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Heavy Club, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning }
    - { name: Javelin, attack: melee or ranged, to_hit: 4, reach: 5, range: 30/120, damage: 1d6 + 2 piercing }
    - { name: Spiked Shield, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
