- name: Dagger of Venom
  type: weapon (dagger)
  rarity: rare
  text: +1 to attack and damage rolls.
  actions:
    - name: Venom
      uses: 1/day
      save: { dc: 15, ability: con, damage: 2d10 poison, conditions: poisoned, fail: for 1 minute }
      text: An action coats the blade. The first creature that it hits within 1 minute makes the save. Back at dawn.

- name: Dancing Sword
  type: weapon (any sword)
  rarity: very rare
  attunement: yes
  text: |-
    Bonus action (command word): toss it up. It flies up to 30 ft. and attacks a creature within 5 ft. of it, with your attack roll and your ability modifier to damage. Each later bonus action moves it up to 30 ft., staying within 30 ft. of you, and attacks again.
    After its fourth attack it flies up to 30 ft. back to your hand. It drops at your feet if your hands are full, or as near as it can get if blocked. It also stops flying if you grab it or go over 30 ft. from it.

- name: Decanter of Endless Water
  type: wondrous item
  rarity: uncommon
  text: "Weighs 2 lb. Action: unstop it and say a command word. Fresh or salt water, as you choose, pours until your next turn starts: 1 gallon for \"stream\", 5 for \"fountain\", or 30 for \"geyser\", in a jet 30 ft. by 1 ft."
  actions:
    - name: Geyser
      targets: one creature seen within 30 ft.
      save: { dc: 13, ability: str, damage: 1d4 bludgeoning, conditions: prone }
      text: Aiming the jet is a bonus action. It can instead topple an unattended object of up to 200 lb., or push it 15 ft.

- name: Deck of Illusions
  type: wondrous item
  rarity: uncommon
  text: |-
    34 cards, usually less 1d20 - 1 when found. Action: draw one at random (a chosen card does nothing) and throw it up to 30 ft. Its creatures appear over it, lifelike but harmless, until dispelled or the card is moved. That card is then blank: roll again if it comes up.
    Action, while you see the illusion from within 120 ft.: move it anywhere within 30 ft. of its card. Touch gives it away, as does an action and a DC 15 Investigation check, after which it looks translucent.
  tables:
    - title: Cards
      dice: d34
      rows:
        1: Red dragon (ace of hearts)
        2: Knight with four guards (king of hearts)
        3: Succubus or incubus (queen of hearts)
        4: Druid (jack of hearts)
        5: Cloud giant (10 of hearts)
        6: Ettin (9 of hearts)
        7: Bugbear (8 of hearts)
        8: Goblin (2 of hearts)
        9: Beholder (ace of diamonds)
        10: Archmage with an apprentice (king of diamonds)
        11: Night hag (queen of diamonds)
        12: Assassin (jack of diamonds)
        13: Fire giant (10 of diamonds)
        14: Ogre mage (9 of diamonds)
        15: Gnoll (8 of diamonds)
        16: Kobold (2 of diamonds)
        17: Lich (ace of spades)
        18: Priest with two acolytes (king of spades)
        19: Medusa (queen of spades)
        20: Veteran (jack of spades)
        21: Frost giant (10 of spades)
        22: Troll (9 of spades)
        23: Hobgoblin (8 of spades)
        24: Goblin (2 of spades)
        25: Iron golem (ace of clubs)
        26: Bandit captain with three bandits (king of clubs)
        27: Erinyes (queen of clubs)
        28: Berserker (jack of clubs)
        29: Hill giant (10 of clubs)
        30: Ogre (9 of clubs)
        31: Orc (8 of clubs)
        32: Kobold (2 of clubs)
        33: The deck's owner (first joker)
        34: The deck's owner (second joker)

- name: Deck of Many Things
  type: wondrous item
  rarity: legendary
  text: |-
    Three decks in four have only the first 13 cards below (roll 1d13); the rest have all 22. Say how many you will draw, then draw at random; any more do nothing. Each card works at once. All but the Fool and the Jester then return to the deck. Let over 1 hour pass between draws, and all that you still owe fly out and work together.
    The Skull's avatar of death:
    - Medium undead, neutral evil, 0 XP. AC 20; HP half your maximum; speed 60 ft., fly 60 ft. (hover); every ability 16 (+3).
    - Immune to necrotic and poison damage, to turning, and to being charmed, frightened, paralyzed, petrified, poisoned or unconscious.
    - Truesight and darkvision 60 ft., passive Perception 13. It knows your languages.
    - It crosses creatures and objects as difficult terrain, taking 1d10 force if its turn ends in an object.
  actions:
    - name: Reaping Scythe
      only: avatar of death
      targets: one creature within 5 ft.
      damage: [1d8 + 3 slashing, 1d8 necrotic]
      text: Its action, with no attack roll.
  tables:
    - title: Cards
      dice: d22
      rows:
        1: Sun (king of diamonds). Gain 50,000 XP and a random wondrous item.
        2: Moon (queen of diamonds). You may cast {spell wish} 1d3 times.
        3: Star (jack of diamonds). Add 2 to one ability score, to at most 24.
        4: Throne (king of hearts). Gain proficiency in Persuasion, at double the bonus, and title to a small keep, which you must first clear of monsters.
        5: Key (queen of hearts). Gain a magic weapon, rare or better, of a kind that you are proficient with (choose or roll).
        6: Knight (jack of hearts). A level 4 fighter of your race appears within 30 ft., loyal to the death. You play them.
        7: The Void (king of clubs). Your soul is shut in an object, guarded by something mighty (ask the oracle where), and your body is incapacitated. A {spell wish} can only locate it. Stop drawing.
        8: Flames (queen of clubs). A mighty devil sets out to ruin, torment and at last kill you, until one of you is dead.
        9: Skull (jack of clubs). An avatar of death appears within 10 ft. and fights you until you die or it vanishes at 0 HP. It warns others off, and each who helps you draws an avatar of their own. Those it kills can never be raised.
        10: Ruin (king of spades). Lose all your money, goods, land and businesses, and all proof that they were yours. Magic items stay.
        11: Euryale (queen of spades). A curse gives you −2 to saves, until a god or the Fates card lifts it.
        12: Rogue (jack of spades). An NPC turns against you, and you do not know who until someone reveals it. Only a {spell wish} or a god can mend it.
        13: Jester (plain joker). Gain 10,000 XP, or take two extra draws.
        14: Vizier (ace of diamonds). Once within a year, meditate on a question to learn the true answer and how to use it.
        15: Comet (2 of diamonds). Beat your next hostile monster or group unaided, and you gain the XP to rise one level.
        16: The Fates (ace of hearts). Once, now or at any time in your life, undo or avoid one event entirely.
        17: Gem (2 of hearts). Gain 50 gems of 1,000 gp each, or 25 pieces of jewellery of 2,000 gp each.
        18: Talons (ace of clubs). All magic items on you are destroyed; artifacts vanish instead.
        19: Idiot (2 of clubs). Lose 1d4 + 1 Int for good, to no less than 1. You may take an extra draw.
        20: Donjon (ace of spades). You vanish, leaving your gear, and lie suspended in an extradimensional sphere until rescued. No divination finds you, but a {spell wish} tells where you are. Stop drawing.
        21: Balance (2 of spades). Your alignment flips, between law and chaos and between good and evil. The true neutral and unaligned are untouched.
        22: Fool (marked joker). Lose 10,000 XP, but never so much as to lose a level. Draw again, as part of the same draw.

- name: Defender
  type: weapon (any sword)
  rarity: legendary
  attunement: yes
  text: +3 to attack and damage rolls. At your first attack with it each turn, you may move any of that bonus to your AC. The split lasts until your next turn starts, and the AC counts only while you hold the sword.

- name: Demon Armor
  type: armour (plate)
  rarity: very rare
  attunement: yes
  text: |-
    +1 AC, and you speak and understand Abyssal. Its claws make your unarmed hand strikes magic weapons: 1d8 slashing, with +1 to attack and damage rolls.
    Cursed: it will not come off without {spell remove curse} or the like. In it, you have disadvantage when attacking demons, and when saving against their spells and special abilities.

- name: Dimensional Shackles
  type: wondrous item
  rarity: rare
  text: "Action: lock them on an incapacitated creature, Small to Large. They work as {gear manacles}, and also stop teleporting, planar travel and all other extradimensional movement, short of walking through a portal. You, or anyone you name as you lock them, can remove them as an action. Every 30 days the captive may try a DC 30 Athletics check to burst them for good."

- name: Dragon Scale Mail
  aliases:
    - Black Dragon Scale Mail
    - Blue Dragon Scale Mail
    - Brass Dragon Scale Mail
    - Bronze Dragon Scale Mail
    - Copper Dragon Scale Mail
    - Gold Dragon Scale Mail
    - Green Dragon Scale Mail
    - Red Dragon Scale Mail
    - Silver Dragon Scale Mail
    - White Dragon Scale Mail
  type: armour (scale mail)
  rarity: very rare
  attunement: yes
  text: |-
    +1 AC, and advantage on saves against dragons' breath and Frightful Presence. Action, once a day (back at dawn): learn how far off, and which way, the nearest dragon of its colour is, within 30 miles. You resist damage by its colour:
    - Black or copper: acid
    - Silver or white: cold
    - Brass, gold or red: fire
    - Blue or bronze: lightning
    - Green: poison

- name: Dragon Slayer
  type: weapon (any sword)
  rarity: rare
  text: +1 to attack and damage rolls. It deals an extra 3d6, of the weapon's type, to anything of the dragon type, wyverns and dragon turtles too.

- name: Dust of Disappearance
  type: wondrous item
  rarity: uncommon
  text: "One use. Action: scatter it. You, and all creatures and objects within 10 ft., turn invisible for 2d4 minutes (one roll for all). A creature that attacks or casts a spell reappears."

- name: Dust of Dryness
  type: wondrous item
  rarity: uncommon
  text: "1d6 + 4 pinches. Action: one pinch shrinks a 15 ft. cube of water to a pellet like a marble, of no weight to speak of. Smashing the pellet, as an action, lets the water out."
  actions:
    - name: Parch
      targets: an elemental made mostly of water
      save: { dc: 13, ability: con, damage: 10d6 necrotic, half: yes }
      text: Uses one pinch.

- name: Dust of Sneezing and Choking
  type: wondrous item
  rarity: uncommon
  text: One use. It passes for {item dust of disappearance}, even under {spell identify}.
  actions:
    - name: Scatter
      targets: you and all that breathe within 30 ft.
      save: { dc: 15, ability: con, conditions: incapacitated, fail: and suffocating }
      text: Takes an action. A conscious victim saves again as each of its turns ends. Success, or {spell lesser restoration}, ends it.

- name: Dwarven Plate
  type: armour (plate)
  rarity: very rare
  text: "+2 AC. Reaction, when something forces you along the ground: move up to 10 ft. less."

- name: Dwarven Thrower
  type: weapon (warhammer)
  rarity: very rare
  attunement: by a dwarf
  text: +3 to attack and damage rolls. It can be thrown (range 20/60 ft.) for an extra 1d8 damage, or 2d8 to a giant, and returns to your hand straight after.
