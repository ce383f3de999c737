- name: Baboon
  size: small
  type: beast
  alignment: unaligned
  cr: 0
  environments: [forest, grassland, hill]
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 30 ft., climb 30 ft.
  abilities: [8, 14, 11, 4, 12, 6]
  passive_perception: 11
  traits: [Pack Tactics]
  actions:
    - { name: Bite, attack: melee, to_hit: 1, reach: 5, damage: 1d4 - 1 piercing }

- name: Badger
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [forest, grassland]
  ac: 10
  hp: 3
  hit_dice: 1d4 + 1
  speed: 20 ft., burrow 5 ft.
  abilities: [4, 11, 12, 2, 12, 5]
  senses: darkvision 30 ft.
  passive_perception: 11
  traits: [Keen Smell]
  actions:
    - { name: Bite, attack: melee, to_hit: 2, reach: 5, damage: 1 piercing }

- name: Balor
  size: huge
  type: fiend
  tags: [demon]
  alignment: chaotic evil
  cr: 19
  environments: [dungeon]
  ac: 19
  armour: natural armour
  hp: 262
  hit_dice: 21d12 + 126
  speed: 40 ft., fly 80 ft.
  abilities: [26, 15, 22, 20, 16, 22]
  saves: { str: 14, con: 12, wis: 9, cha: 12 }
  resistant: [cold, lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: truesight 120 ft.
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft.
  traits:
    - name: Death Throes
      targets: all within 30 ft. when it dies
      save: { dc: 20, ability: dex, damage: 20d6 fire, half: yes }
      text: The blast destroys its weapons, and lights flammable objects that nobody wears or carries.
    - name: Fire Aura
      targets: all within 5 ft. as its turn starts
      damage: 3d6 fire
      text: Flammable objects there that nobody wears or carries catch fire too. Touching it, or hitting it in melee from within 5 ft., also costs 3d6 fire.
    - Magic Resistance
    - Magic Weapons
  actions:
    - { name: Multiattack, makes: [[Longsword, Whip]] }
    - name: Longsword
      attack: melee
      to_hit: 14
      reach: 10
      damage: [3d8 + 8 slashing, 3d8 lightning]
      text: A critical hit triples the dice instead of doubling them.
    - name: Whip
      attack: melee
      to_hit: 14
      reach: 30
      damage: [2d6 + 8 slashing, 3d6 fire]
      save: { dc: 20, ability: str, fail: pulled up to 25 ft. closer }
    - name: Teleport
      text: Magically moves, with its gear, to an empty space it sees within 120 ft.

- name: Bandit
  aliases: [Pirate]
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-lawful alignment
  cr: 1/8
  environments: [coastal, desert, forest, grassland, hill, mountain, urban]
  ac: 12
  armour: leather armour
  hp: 11
  hit_dice: 2d8 + 2
  speed: 30 ft.
  abilities: [11, 12, 12, 10, 10, 10]
  passive_perception: 10
  languages: any one language (usually Common)
  actions:
    - { name: Scimitar, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 slashing }
    - { name: Light Crossbow, attack: ranged, to_hit: 3, range: 80/320, damage: 1d8 + 1 piercing }

- name: Bandit Captain
  aliases: [Pirate Captain]
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any non-lawful alignment
  cr: 2
  environments: [coastal, desert, forest, grassland, hill, urban]
  ac: 15
  armour: studded leather
  hp: 65
  hit_dice: 10d8 + 20
  speed: 30 ft.
  abilities: [15, 16, 14, 14, 11, 14]
  saves: { str: 4, dex: 5, wis: 2 }
  skills: { athletics: 4, deception: 4 }
  passive_perception: 10
  languages: any two languages
  actions:
    - name: Multiattack
      makes: [[Scimitar, Scimitar, Dagger], [Dagger, Dagger]]
      text: The three attacks are in melee; the two daggers are thrown.
    - { name: Scimitar, attack: melee, to_hit: 5, reach: 5, damage: 1d6 + 3 slashing }
    - { name: Dagger, attack: melee or ranged, to_hit: 5, reach: 5, range: 20/60, damage: 1d4 + 3 piercing }
  reactions:
    - name: Parry
      ac_bonus: 2
      text: "+2 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon."

- name: Barbed Devil
  aliases: [Hamatula]
  size: medium
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 5
  environments: [dungeon, urban]
  ac: 15
  armour: natural armour
  hp: 110
  hit_dice: 13d8 + 52
  speed: 30 ft.
  abilities: [16, 17, 18, 12, 14, 14]
  saves: { str: 6, con: 7, wis: 5, cha: 5 }
  skills: { deception: 5, insight: 5, perception: 8 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 18
  languages: Infernal, telepathy 120 ft.
  traits:
    - { name: Barbed Hide, targets: any creature grappling it as its turn starts, damage: 1d10 piercing }
    - Devil's Sight
    - Magic Resistance
  actions:
    - { name: Multiattack, makes: [[Tail, Claw, Claw], [Hurl Flame, Hurl Flame]] }
    - { name: Claw, attack: melee, to_hit: 6, reach: 5, damage: 1d6 + 3 piercing }
    - { name: Tail, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 3 piercing }
    - name: Hurl Flame
      attack: ranged
      spell_attack: yes
      to_hit: 5
      range: 150
      damage: 3d6 fire
      text: Lights a flammable object that it hits, unless worn or carried.

- name: Basilisk
  size: medium
  type: monstrosity
  alignment: unaligned
  cr: 3
  environments: [desert, dungeon, mountain]
  ac: 15
  armour: natural armour
  hp: 52
  hit_dice: 8d8 + 16
  speed: 20 ft.
  abilities: [16, 8, 15, 2, 8, 7]
  senses: darkvision 60 ft.
  passive_perception: 9
  traits:
    - name: Petrifying Gaze
      targets: a creature that starts its turn within 30 ft., if each sees the other
      save: { dc: 12, ability: con, conditions: restrained }
      text: |-
        Magical, at the basilisk's choice, and not while it is incapacitated. The victim saves again as its next turn ends: success frees it, and failure leaves it petrified until {spell greater restoration} or other magic.
        Unless surprised, a creature may look away as its turn starts. It makes no save, but cannot see the basilisk until its next turn starts; if it looks before then, it saves at once.
        If the basilisk sees its own reflection within 30 ft. in bright light, it turns the gaze on itself.
  actions:
    - { name: Bite, attack: melee, to_hit: 5, reach: 5, damage: [2d6 + 3 piercing, 2d6 poison] }

- name: Bat
  size: tiny
  type: beast
  alignment: unaligned
  cr: 0
  environments: [dungeon, mountain, urban]
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed: 5 ft., fly 30 ft.
  abilities: [2, 15, 8, 2, 12, 4]
  senses: blindsight 60 ft.
  passive_perception: 11
  traits: [Echolocation, Keen Hearing]
  actions:
    - { name: Bite, attack: melee, to_hit: 0, reach: 5, damage: 1 piercing }

- name: Bearded Devil
  aliases: [Barbazu]
  size: medium
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 3
  environments: [dungeon, urban]
  ac: 13
  armour: natural armour
  hp: 52
  hit_dice: 8d8 + 16
  speed: 30 ft.
  abilities: [16, 15, 15, 9, 11, 11]
  saves: { str: 5, con: 4, wis: 2 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 10
  languages: Infernal, telepathy 120 ft.
  traits:
    - Devil's Sight
    - Magic Resistance
    - { name: Steadfast, text: Cannot be frightened while it sees an ally within 30 ft. }
  actions:
    - { name: Multiattack, makes: [[Beard, Glaive]] }
    - name: Beard
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 5
      reach: 5
      damage: 1d8 + 2 piercing
      save: { dc: 12, ability: con, conditions: poisoned, fail: "for 1 minute, and regains no HP meanwhile" }
      text: A victim saves again as each of its turns ends.
    - name: Glaive
      attack: melee
      to_hit: 5
      reach: 10
      damage: 1d10 + 3 slashing
      save: { dc: 12, ability: con, fail: "wounded, losing 1d10 HP as each of its turns starts" }
      text: Undead and constructs take no wound. Each further hit from this devil's glaive adds 1d10 to the loss. Magical healing closes the wound, as does anyone's DC 12 Medicine check, as an action.

- name: Behir
  size: huge
  type: monstrosity
  alignment: neutral evil
  cr: 11
  environments: [dungeon, hill, mountain]
  ac: 17
  armour: natural armour
  hp: 168
  hit_dice: 16d12 + 64
  speed: 50 ft., climb 40 ft.
  abilities: [23, 16, 18, 7, 14, 12]
  skills: { perception: 6, stealth: 7 }
  immune: [lightning]
  senses: darkvision 90 ft.
  passive_perception: 16
  languages: Draconic
  actions:
    - { name: Multiattack, makes: [[Bite, Constrict]] }
    - { name: Bite, attack: melee, to_hit: 10, reach: 10, damage: 3d10 + 6 piercing }
    - name: Constrict
      attack: melee
      to_hit: 10
      reach: 5
      damage: [2d10 + 6 bludgeoning, 2d10 + 6 slashing]
      targets: one Large or smaller creature
      conditions: [grappled, restrained]
      escape: 16
      text: Restrained while held. It holds one creature at a time; any other takes only the damage.
    - name: Lightning Breath
      affects: all
      recharge: 5-6
      targets: 20 by 5 ft. line
      save: { dc: 16, ability: dex, damage: 12d10 lightning, half: yes }
    - name: Swallow
      needs: grappled
      makes: [[Bite]]
      text: |-
        Only against a Medium or smaller target that it is grappling. A hit swallows it, ending the grapple. It has room for one.
        The victim is blinded and restrained, has total cover from outside, and takes 6d6 acid as each of the behir's turns starts.
        If the victim deals it 30 or more damage in one turn, the behir makes a DC 14 Con save as that turn ends, or spits it out, prone, within 10 ft. Once the behir is dead, the victim is not restrained, and 15 ft. of movement gets it out, prone.

- name: Berserker
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any chaotic alignment
  cr: 2
  environments: [coastal, hill, mountain]
  ac: 13
  armour: hide armour
  hp: 67
  hit_dice: 9d8 + 27
  speed: 30 ft.
  abilities: [16, 12, 17, 9, 11, 9]
  passive_perception: 10
  languages: any one language (usually Common)
  traits:
    - name: Reckless
      text: As its turn starts, it may take advantage on that turn's melee weapon attacks. Attacks on it then have advantage until its next turn starts.
  actions:
    - { name: Greataxe, attack: melee, to_hit: 5, reach: 5, damage: 1d12 + 3 slashing }

- name: Black Bear
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/2
  environments: [forest, hill, mountain]
  ac: 11
  armour: natural armour
  hp: 19
  hit_dice: 3d8 + 6
  speed: 40 ft., climb 30 ft.
  abilities: [15, 10, 14, 2, 12, 7]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Smell]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 4, reach: 5, damage: 1d6 + 2 piercing }
    - { name: Claws, attack: melee, to_hit: 4, reach: 5, damage: 2d4 + 2 slashing }

- name: Black Pudding
  size: large
  type: ooze
  alignment: unaligned
  cr: 4
  environments: [dungeon, swamp]
  ac: 7
  hp: 85
  hit_dice: 10d10 + 30
  speed: 20 ft., climb 20 ft.
  abilities: [16, 5, 16, 1, 6, 1]
  immune: [acid, cold, lightning, slashing]
  immune_conditions: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: blindsight 60 ft. (blind beyond)
  passive_perception: 8
  traits:
    - Amorphous
    - name: Corrosive Form
      targets: a creature that touches it, or hits it in melee from within 5 ft.
      damage: 1d8 acid
      text: Each hit on it with a nonmagical metal or wooden weapon deals its damage, then gives that weapon a permanent, stacking -1 to damage; at -5 it is destroyed. Such ammunition is destroyed after one hit. The pudding eats through 2 inches of nonmagical wood or metal in a round.
    - Spider Climb
  actions:
    - name: Pseudopod
      attack: melee
      to_hit: 5
      reach: 5
      damage: [1d6 + 3 bludgeoning, 4d8 acid]
      text: Nonmagical armour that the target wears takes a permanent, stacking -1 to AC, and is destroyed at AC 10.
  reactions:
    - name: Split
      text: When lightning or slashing damage strikes it, if it is Medium or larger with 10 HP or more, it becomes two puddings. Each is one size smaller, with half its HP, rounded down.

- name: Blink Dog
  size: medium
  type: fey
  alignment: lawful good
  cr: 1/4
  ac: 13
  hp: 22
  hit_dice: 4d8 + 4
  speed: 40 ft.
  abilities: [12, 17, 12, 10, 13, 11]
  skills: { perception: 3, stealth: 5 }
  passive_perception: 13
  languages: Blink Dog, understands Sylvan but can't speak it
  traits: [Keen Hearing and Smell]
  actions:
    - { name: Bite, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 piercing }
    - name: Teleport
      recharge: 4-6
      makes: [[Bite]]
      text: Before or after the bite, which it may skip, it magically moves, with its gear, to an empty space it sees within 40 ft.

- name: Blood Hawk
  size: small
  type: beast
  alignment: unaligned
  cr: 1/8
  environments: [coastal, grassland, hill, mountain]
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 10 ft., fly 60 ft.
  abilities: [6, 14, 10, 3, 14, 5]
  skills: { perception: 4 }
  passive_perception: 14
  traits: [Keen Sight, Pack Tactics]
  actions:
    - { name: Beak, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 piercing }

- name: Boar
  size: medium
  type: beast
  alignment: unaligned
  cr: 1/4
  environments: [forest, grassland, hill]
  ac: 11
  armour: natural armour
  hp: 11
  hit_dice: 2d8 + 2
  speed: 40 ft.
  abilities: [13, 11, 12, 2, 9, 5]
  passive_perception: 9
  traits:
    - name: Charge
      adds_to: Tusk
      targets: a target it runs straight at for 20 ft. or more and hits with Tusk that turn
      damage: 1d6 slashing
      save: { dc: 11, ability: str, conditions: prone }
      text: The damage adds to the hit's.
    - name: Relentless
      uses: 1/short rest
      text: If 7 damage or less would take it to 0 HP, it stays at 1 HP.
  actions:
    - { name: Tusk, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 slashing }

- name: Bone Devil
  aliases: [Osyluth]
  size: large
  type: fiend
  tags: [devil]
  alignment: lawful evil
  cr: 9
  environments: [desert, dungeon, urban]
  ac: 19
  armour: natural armour
  hp: 142
  hit_dice: 15d10 + 60
  speed: 40 ft., fly 40 ft.
  abilities: [18, 16, 18, 13, 14, 16]
  saves: { int: 5, wis: 6, cha: 7 }
  skills: { deception: 7, insight: 6 }
  resistant: [cold, nonmagical unsilvered bludgeoning, nonmagical unsilvered piercing, nonmagical unsilvered slashing]
  immune: [fire, poison]
  immune_conditions: [poisoned]
  senses: darkvision 120 ft.
  passive_perception: 12
  languages: Infernal, telepathy 120 ft.
  traits: [Devil's Sight, Magic Resistance]
  actions:
    - { name: Multiattack, makes: [[Claw, Claw, Sting]] }
    - { name: Claw, attack: melee, to_hit: 8, reach: 10, damage: 1d8 + 4 slashing }
    - name: Sting
      repeats: yes
      lasts: 1 minute
      attack: melee
      to_hit: 8
      reach: 10
      damage: [2d8 + 4 piercing, 5d6 poison]
      save: { dc: 14, ability: con, conditions: poisoned, fail: for 1 minute }
      text: A victim saves again as each of its turns ends.

- name: Brown Bear
  size: large
  type: beast
  alignment: unaligned
  cr: 1
  environments: [forest, hill, mountain]
  ac: 11
  armour: natural armour
  hp: 34
  hit_dice: 4d10 + 12
  speed: 40 ft., climb 30 ft.
  abilities: [19, 10, 16, 2, 13, 7]
  skills: { perception: 3 }
  passive_perception: 13
  traits: [Keen Smell]
  actions:
    - { name: Multiattack, makes: [[Bite, Claws]] }
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 1d8 + 4 piercing }
    - { name: Claws, attack: melee, to_hit: 6, reach: 5, damage: 2d6 + 4 slashing }

- name: Bugbear
  size: medium
  type: humanoid
  tags: [goblinoid]
  alignment: chaotic evil
  cr: 1
  environments: [dungeon, forest, grassland, hill]
  ac: 16
  armour: hide armour, shield
  hp: 27
  hit_dice: 5d8 + 5
  speed: 30 ft.
  abilities: [15, 14, 13, 8, 11, 9]
  skills: { stealth: 6, survival: 2 }
  senses: darkvision 60 ft.
  passive_perception: 10
  languages: Common, Goblin
  traits:
    - name: Brute
      text: Its melee weapons deal one more damage die, already counted below.
    - name: Surprise Attack
      adds_to: weapon
      extra: 2d6
      text: In a fight's first round, its hits on a creature it surprised deal 2d6 more.
  actions:
    - { name: Morningstar, attack: melee, to_hit: 4, reach: 5, damage: 2d8 + 2 piercing }
    - name: Javelin
      attack: melee or ranged
      to_hit: 4
      reach: 5
      range: 30/120
      damage: 2d6 + 2 piercing
      or: { damage: 1d6 + 2 piercing, when: thrown }

- name: Bulette
  aliases: [Land Shark]
  size: large
  type: monstrosity
  alignment: unaligned
  cr: 5
  environments: [grassland, hill, mountain]
  ac: 17
  armour: natural armour
  hp: 94
  hit_dice: 9d10 + 45
  speed: 40 ft., burrow 40 ft.
  abilities: [19, 11, 21, 2, 10, 5]
  skills: { perception: 6 }
  senses: darkvision 60 ft., tremorsense 60 ft.
  passive_perception: 16
  traits:
    - name: Standing Leap
      text: Jumps 30 ft. long or 15 ft. high, and needs no run-up.
  actions:
    - { name: Bite, attack: melee, to_hit: 7, reach: 5, damage: 4d12 + 4 piercing }
    - name: Deadly Leap
      affects: all
      targets: each creature where it lands from a jump of 15 ft. or more
      save: { dc: 16, ability: str, damage: [3d6 + 4 bludgeoning, 3d6 + 4 slashing], half: yes, conditions: prone }
      text: The jump is part of its movement, and it lands on its feet. A target may make a DC 16 Dex save instead. One that saves is pushed 5 ft. out, to an empty space it picks; with none, it falls prone in the bulette's space.
