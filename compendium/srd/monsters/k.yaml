- name: Killer Whale
  aliases: [Orca]
  size: huge
  type: beast
  alignment: unaligned
  cr: 3
  environments: [aquatic]
  ac: 12
  armour: natural armour
  hp: 90
  hit_dice: 12d12 + 12
  speed: 0 ft., swim 60 ft.
  abilities: [19, 10, 13, 3, 12, 7]
  skills: { perception: 3 }
  senses: blindsight 120 ft.
  passive_perception: 13
  traits:
    - Echolocation
    - { name: Hold Breath, text: Up to 30 minutes. }
    - Keen Hearing
  actions:
    - { name: Bite, attack: melee, to_hit: 6, reach: 5, damage: 5d6 + 4 piercing }

- name: Knight
  size: medium
  type: humanoid
  tags: [any race]
  alignment: any alignment
  cr: 3
  environments: [grassland, urban]
  ac: 18
  armour: plate
  hp: 52
  hit_dice: 8d8 + 16
  speed: 30 ft.
  abilities: [16, 11, 14, 11, 11, 15]
  saves: { con: 4, wis: 2 }
  passive_perception: 10
  languages: any one language (usually Common)
  traits:
    - { name: Brave, text: Advantage on saves against being frightened. }
  actions:
    - { name: Multiattack, makes: [[Greatsword, Greatsword]] }
    - { name: Greatsword, attack: melee, to_hit: 5, reach: 5, damage: 2d6 + 3 slashing }
    - { name: Heavy Crossbow, attack: ranged, to_hit: 2, range: 100/400, damage: 1d10 piercing }
    - name: Leadership
      uses: 1/short rest
      text: For 1 minute, or until the knight is incapacitated, any non-hostile creature it sees within 30 ft. can add 1d4 to each attack roll and save, if it hears and understands the knight. Leadership dice do not stack.
  reactions:
    - name: Parry
      ac_bonus: 2
      text: "+2 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon."

- name: Kobold
  size: small
  type: humanoid
  tags: [kobold]
  alignment: lawful evil
  cr: 1/8
  environments: [desert, dungeon, forest, hill, mountain]
  ac: 12
  hp: 5
  hit_dice: 2d6 - 2
  speed: 30 ft.
  abilities: [7, 15, 9, 8, 7, 8]
  senses: darkvision 60 ft.
  passive_perception: 8
  languages: Common, Draconic
  traits: [Sunlight Sensitivity, Pack Tactics]
  actions:
    - { name: Dagger, attack: melee, to_hit: 4, reach: 5, damage: 1d4 + 2 piercing }
    - { name: Sling, attack: ranged, to_hit: 4, range: 30/120, damage: 1d4 + 2 bludgeoning }

- name: Kraken
  size: gargantuan
  type: monstrosity
  tags: [titan]
  alignment: chaotic evil
  cr: 23
  environments: [aquatic]
  ac: 18
  armour: natural armour
  hp: 472
  hit_dice: 27d20 + 189
  speed: 20 ft., swim 60 ft.
  abilities: [30, 11, 25, 22, 18, 20]
  saves: { str: 17, dex: 7, con: 14, int: 13, wis: 11 }
  immune: [lightning, nonmagical bludgeoning, nonmagical piercing, nonmagical slashing]
  immune_conditions: [frightened, paralyzed]
  senses: truesight 120 ft.
  passive_perception: 14
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft.
  traits:
    - Amphibious
    - name: Freedom of Movement
      text: Difficult terrain does not slow it, and magic can neither cut its speed nor restrain it. 5 ft. of movement frees it from a grapple or nonmagical bonds.
    - Siege Monster
  actions:
    - name: Multiattack
      makes: [[Tentacle, Tentacle, Tentacle], [Tentacle, Tentacle, Fling], [Tentacle, Fling, Fling], [Fling, Fling, Fling]]
    - name: Bite
      attack: melee
      to_hit: 17
      reach: 5
      damage: 3d8 + 10 piercing
      text: |-
        It swallows a Large or smaller creature that it was grappling, which ends the grapple.
        - One swallowed is blinded, restrained and in total cover from outside, and takes 12d6 acid as each of the kraken's turns starts.
        - If one inside deals it 50 or more damage in a turn, the kraken makes a DC 25 Con save as that turn ends, or spits them all out, prone, within 10 ft.
        - Once it is dead, they are unrestrained, and 15 ft. of movement gets them out, prone.
    - name: Tentacle
      attack: melee
      to_hit: 17
      reach: 30
      damage: 3d6 + 10 bludgeoning
      conditions: [grappled, restrained]
      escape: 18
      text: Each of its ten tentacles holds one target.
    - name: Fling
      needs: grappled
      text: Hurls a Large or smaller creature or object in its grip up to 60 ft., in a random direction. What it throws lands prone, and takes 1d6 bludgeoning per 10 ft. thrown if it hits something solid. A creature it is thrown at makes a DC 18 Dex save, or takes as much and falls prone.
    - name: Lightning Storm
      affects: 3
      targets: "three magical bolts, each at a target it sees within 120 ft."
      save: { dc: 23, ability: dex, damage: 4d10 lightning, half: yes }
  legendary:
    - { name: Tentacle Attack or Fling, makes: [[Tentacle], [Fling]] }
    - { name: Lightning Storm, cost: 2, makes: [[Lightning Storm]] }
    - name: Ink Cloud
      affects: all
      only: underwater
      cost: 3
      targets: any other creature ending its turn in the cloud
      save: { dc: 23, ability: con, damage: 3d10 poison, half: yes }
      text: The ink fills a 60 ft. radius, round corners too, and is heavily obscured to all but the kraken. It lasts until the kraken's next turn ends, or a strong current clears it.
