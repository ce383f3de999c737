- name: Bag of Beans
  type: wondrous item
  rarity: rare
  text: "Holds 3d4 beans, and weighs ½ lb. plus ¼ lb. a bean. Plant one in earth or sand and water it, and a minute later something comes up: roll, choose or invent."
  actions:
    - name: Tip Out the Bag
      targets: 10 ft. radius, you included
      save: { dc: 15, ability: dex, damage: 5d4 fire, half: yes }
      text: Unattended things that can burn catch fire.
  tables:
    - title: What comes up
      dice: d100
      rows:
        1: 5d4 toadstools. Roll a die for each eaten. Odd, DC 15 Con save or 5d6 poison and poisoned for 1 hour. Even, 5d6 temporary HP for 1 hour.
        2-10: A 30 ft. fountain, for 1d12 rounds, of your choice of beer, berry juice, oil, tea, vinegar, water or wine.
        11-20: A {monster treant}, with a 50% chance of being chaotic evil and attacking.
        21-30: A talking statue of you, rooted to the spot. For 24 hours it threatens you and, once you leave, tells all comers that you are a villain to be hunted down. It knows where you are on its plane.
        31-40: A blue campfire, lasting 24 hours unless put out.
        41-50: 1d6 + 6 {monster shrieker | shriekers}.
        51-60: 1d4 + 8 pink toads. Each, when touched, becomes a monster up to Large (ask the oracle which), and vanishes a minute later.
        61-70: A {monster bulette}, hungry and attacking.
        71-80: A tree, gone in 1 hour, with 1d10 + 20 fruit. 1d8 work as random potions, and one as an ingested poison of your choice. Picked fruit stays, and keeps its magic for 30 days.
        81-90: 1d4 + 3 eggs. Eating one calls for a DC 20 Con save. Success raises your lowest ability score by 1 for good (roll among ties); failure deals 10d6 force.
        91-99: A pyramid 60 ft. square, the lair of a {monster mummy lord}, which lies in a sarcophagus with treasure of your choice.
        100: "A huge beanstalk. Ask the oracle how high it goes, and to what: a fine view, a cloud giant's castle, another plane."

- name: Bag of Devouring
  type: wondrous item
  rarity: very rare
  text: |-
    Looks like a {item bag of holding}, but is the mouth of a vast extradimensional creature, which senses what goes in. Turning it inside out shuts the mouth.
    - Animal or plant matter put wholly inside is eaten for good.
    - A living creature that reaches in has a 50% chance of being dragged inside, and is eaten, body and all, if it starts its turn there. Climbing out takes an action and a DC 15 Str check. Hauling another out takes an action and a DC 20 Str check, after the same 50% risk.
    - It holds 1 cubic foot of objects, but spits them on to another plane once a day (ask the oracle when and where).
    - A hole or tear destroys it, and drops its contents somewhere on the Astral Plane.

- name: Bag of Holding
  type: wondrous item
  rarity: uncommon
  text: |-
    Holds 500 lb. in 64 cubic feet (mouth about 2 ft. across, 4 ft. deep), and always weighs 15 lb. Taking something out is an action.
    - Overloading, a hole or a tear destroys it, and scatters its contents on the Astral Plane.
    - Turned inside out, it empties harmlessly, and is useless until righted.
    - Its air lasts 10 minutes, shared among those inside (at least 1 minute); then they suffocate.
    - If it goes into a {item handy haversack}, {item portable hole} or the like, both are destroyed, and creatures within 10 ft. are pulled to a random spot on the Astral Plane, by a one-way rift that shuts for good.

- name: Bag of Tricks
  aliases: [Gray Bag of Tricks, Rust Bag of Tricks, Tan Bag of Tricks]
  type: wondrous item
  rarity: uncommon
  text: "Weighs ½ lb. Action, three times a day (back at dawn): pull out a ball of fur and throw it up to 20 ft. It lands as a beast, rolled for the bag's colour, which is friendly to your party and acts on your turn. Bonus action: set its next move and action, or give a standing order. Without orders it follows its nature."
  tables:
    - title: Gray bag
      dice: d8
      rows:
        1: "{monster weasel | Weasel}"
        2: "{monster giant rat | Giant rat}"
        3: "{monster badger | Badger}"
        4: "{monster boar | Boar}"
        5: "{monster panther | Panther}"
        6: "{monster giant badger | Giant badger}"
        7: "{monster dire wolf | Dire wolf}"
        8: "{monster giant elk | Giant elk}"
    - title: Rust bag
      dice: d8
      rows:
        1: "{monster rat | Rat}"
        2: "{monster owl | Owl}"
        3: "{monster mastiff | Mastiff}"
        4: "{monster goat | Goat}"
        5: "{monster giant goat | Giant goat}"
        6: "{monster giant boar | Giant boar}"
        7: "{monster lion | Lion}"
        8: "{monster brown bear | Brown bear}"
    - title: Tan bag
      dice: d8
      rows:
        1: "{monster jackal | Jackal}"
        2: "{monster ape | Ape}"
        3: "{monster baboon | Baboon}"
        4: "{monster axe beak | Axe beak}"
        5: "{monster black bear | Black bear}"
        6: "{monster giant weasel | Giant weasel}"
        7: "{monster giant hyena | Giant hyena}"
        8: "{monster tiger | Tiger}"

- name: Bead of Force
  type: wondrous item
  rarity: rare
  text: A black bead of 1 oz., usually one of 1d4 + 4. Its burst leaves a clear globe over the area for 1 minute, which nothing but air can cross. Those wholly inside who failed the save are trapped; the rest are pushed out. A captive can use an action to roll the globe at half its walking speed. The globe can be lifted, and weighs 1 lb. whoever is in it.
  actions:
    - name: Throw
      targets: 10 ft. radius within 60 ft.
      save: { dc: 15, ability: dex, damage: 5d4 force }
      text: Takes an action and destroys the bead.

- name: Belt of Dwarvenkind
  type: wondrous item
  rarity: rare
  attunement: yes
  text: |-
    Worn, it gives +2 Con (to at most 20) and advantage on Persuasion with dwarves. Each dawn while attuned, you have a 50% chance of sprouting a full beard, if you can grow one, or a thicker one.
    A wearer who is no dwarf also gets darkvision 60 ft., spoken and written Dwarvish, resistance to poison damage and advantage on saves against poison.

- name: Belt of Giant Strength
  aliases:
    - Belt of Hill Giant Strength
    - Belt of Frost Giant Strength
    - Belt of Stone Giant Strength
    - Belt of Fire Giant Strength
    - Belt of Cloud Giant Strength
    - Belt of Storm Giant Strength
  type: wondrous item
  rarity: [rare, very rare, legendary]
  attunement: yes
  text: |-
    Worn, it raises your Str, if lower, to that of its giant:
    - Hill (rare): 21
    - Frost or stone (very rare): 23
    - Fire (very rare): 25
    - Cloud (legendary): 27
    - Storm (legendary): 29

- name: Berserker Axe
  type: weapon (any axe)
  rarity: rare
  attunement: yes
  text: |-
    +1 to attack and damage rolls. While attuned, your HP maximum is 1 higher per level.
    Cursed: once attuned, you will not let it out of reach, and attack at disadvantage with other weapons while you can see or hear a foe within 60 ft.
    When an enemy damages you while you have it, make a DC 15 Wis save or go berserk. You then spend each action, extra attacks included, attacking the nearest creature with the axe (roll among ties), moving to the next when one falls. The fit ends when you start a turn seeing and hearing no creature within 60 ft.

- name: Boots of Elvenkind
  type: wondrous item
  rarity: uncommon
  text: Your steps are silent on any surface, and you have advantage on Stealth checks to move quietly.

- name: Boots of Levitation
  type: wondrous item
  rarity: rare
  attunement: yes
  text: "Action, at will: cast {spell levitate} on yourself."

- name: Boots of Speed
  type: wondrous item
  rarity: rare
  attunement: yes
  text: "Bonus action: click your heels to double your walking speed and put opportunity attacks on you at disadvantage. Click again to stop. After 10 minutes of use in all, they do nothing until you finish a long rest."

- name: Boots of Striding and Springing
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Your walking speed is at least 30 ft., and neither encumbrance nor heavy armour slows you. Your jumps are tripled, within the movement that you have left.

- name: Boots of the Winterlands
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You resist cold damage, and ice and snow are not difficult terrain for you. You are comfortable down to −50°F, or −100°F in heavy clothes.

- name: Bowl of Commanding Water Elementals
  type: wondrous item
  rarity: rare
  text: "Weighs 3 lb., is 1 ft. across and holds 3 gallons. Action, once a day (back at dawn), when it is full of water: its command word calls a {monster water elemental}, as {spell conjure elemental} does."

- name: Bracers of Archery
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You are proficient with longbows and shortbows, and your ranged attacks with them deal +2 damage.

- name: Bracers of Defense
  type: wondrous item
  rarity: rare
  attunement: yes
  text: +2 AC while you have neither armour nor shield.

- name: Brazier of Commanding Fire Elementals
  type: wondrous item
  rarity: rare
  text: "Weighs 5 lb. Action, once a day (back at dawn), when it is alight: its command word calls a {monster fire elemental}, as {spell conjure elemental} does."

- name: Brooch of Shielding
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: The wearer resists force damage, and takes none from {spell magic missile}.

- name: Broom of Flying
  type: wondrous item
  rarity: uncommon
  text: "Weighs 3 lb. Stand astride it and say its command word to fly until you land: at 50 ft. with up to 200 lb., or 30 ft. with up to 400 lb. By command word it also flies alone to a place that you know and name within 1 mile, or returns from within 1 mile."
