- name: Restorative Ointment
  type: wondrous item
  rarity: uncommon
  text: A ½ lb. jar of 1d4 + 1 doses, each swallowed or rubbed in as an action.
  actions:
    - name: Dose
      heals: 2d8 + 2
      text: Also ends the poisoned condition and cures all disease.

- name: Ring of Animal Influence
  type: ring
  rarity: rare
  charges: 3
  regains: 1d3
  text: "Action, 1 charge: cast {spell speak with animals}, or one of the spells below."
  actions:
    - name: Animal Friendship
      cost: 1
      targets: one beast of Int 3 or less within 30 ft.
      save: { dc: 13, ability: wis, conditions: charmed }
      text: As {spell animal friendship}.
    - name: Fear
      cost: 1
      targets: beasts of Int 3 or less in a 30 ft. cone
      save: { dc: 13, ability: wis, conditions: frightened }
      text: As {spell fear}.

- name: Ring of Djinni Summoning
  type: ring
  rarity: legendary
  attunement: yes
  text: "Action (command word): call the ring's own {monster djinni} to a free space within 120 ft. It stays while you concentrate, up to 1 hour, or until at 0 HP, and then cannot be called for 24 hours. It is friendly to your party and obeys you in any language; without orders it only defends itself. If it dies, so does the ring's magic."

- name: Ring of Elemental Command
  aliases:
    - Ring of Air Elemental Command
    - Ring of Earth Elemental Command
    - Ring of Fire Elemental Command
    - Ring of Water Elemental Command
  type: ring
  rarity: legendary
  attunement: yes
  charges: 5
  regains: 1d4 + 1
  text: |-
    Tied to one element: choose or roll. You attack its elementals with advantage, and they attack you with disadvantage. Helping to slay one while attuned unlocks more, spells included. Spells are DC 17, and cost the charges shown.
    - Air: you speak Auran, and fall unharmed at 60 ft. a round. Unlocked: resist lightning; hover, and fly at your walking speed; {spell gust of wind} 2.
    - Earth: you speak Terran, and rubble, rocks and dirt are not difficult terrain. Unlocked: resist acid; pass through earth and rock as difficult terrain, though ending a turn inside throws you back to your last free space; {spell stone shape} 2, {spell stoneskin} 3, {spell wall of stone} 3.
    - Fire: you speak Ignan, and resist fire. Unlocked: immune to fire.
    - Water: you speak Aquan, and can stand and walk on liquids. Unlocked: breathe water, and swim at your walking speed; {spell create or destroy water} 1, {spell control water} 3.
  actions:
    - name: Dominate Monster
      cost: 2
      targets: one elemental of its element within 60 ft.
      save: { dc: 17, ability: wis, conditions: charmed }
      text: As {spell dominate monster}.
    - name: Wind Wall
      only: unlocked air ring
      cost: 1
      targets: all in the wall as it rises
      save: { dc: 17, ability: str, damage: 3d8 bludgeoning, half: yes }
      text: As {spell wind wall}.
    - name: Chain Lightning
      only: unlocked air ring
      cost: 3
      targets: one target within 150 ft. and three within 30 ft. of it
      save: { dc: 17, ability: dex, damage: 10d8 lightning, half: yes }
      text: As {spell chain lightning}.
    - name: Burning Hands
      only: unlocked fire ring
      cost: 1
      targets: 15 ft. cone
      save: { dc: 17, ability: dex, damage: 3d6 fire, half: yes }
      text: As {spell burning hands}.
    - name: Fireball
      only: unlocked fire ring
      cost: 2
      targets: 20 ft. radius within 150 ft.
      save: { dc: 17, ability: dex, damage: 8d6 fire, half: yes }
      text: As {spell fireball}.
    - name: Wall of Fire
      only: unlocked fire ring
      cost: 3
      targets: all in the wall as it rises
      save: { dc: 17, ability: dex, damage: 5d8 fire, half: yes }
      text: As {spell wall of fire}.
    - name: Ice Storm
      only: unlocked water ring
      cost: 2
      targets: 20 ft. radius within 300 ft.
      save: { dc: 17, ability: dex, damage: [2d8 bludgeoning, 4d6 cold], half: yes }
      text: As {spell ice storm}.
    - name: Wall of Ice
      only: unlocked water ring
      cost: 3
      targets: all in the wall as it rises
      save: { dc: 17, ability: dex, damage: 10d6 cold, half: yes }
      text: As {spell wall of ice}.

- name: Ring of Evasion
  type: ring
  rarity: rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Reaction, 1 charge: turn a failed Dex save into a success."

- name: Ring of Feather Falling
  type: ring
  rarity: rare
  attunement: yes
  text: You fall at 60 ft. a round, and land unharmed.

- name: Ring of Free Action
  type: ring
  rarity: rare
  attunement: yes
  text: Difficult terrain does not slow you, and magic cannot lower your speed or leave you paralyzed or restrained.

- name: Ring of Invisibility
  type: ring
  rarity: legendary
  attunement: yes
  text: "Action: you and your gear turn invisible. It lasts until you attack, cast a spell or end it as a bonus action, or the ring comes off."

- name: Ring of Jumping
  type: ring
  rarity: uncommon
  attunement: yes
  text: "Bonus action, at will: cast {spell jump} on yourself."

- name: Ring of Mind Shielding
  type: ring
  rarity: uncommon
  attunement: yes
  text: |-
    Magic cannot read your thoughts, catch your lies, or learn your alignment or creature type. Telepathy reaches you only if you let it.
    Action: make the ring invisible, or visible again. It also reappears if you take it off or die.
    If you die wearing it and it holds no soul, it takes in yours, which may stay or pass on. A soul inside can talk mind to mind with any wearer, willing or not.

- name: Ring of Protection
  type: ring
  rarity: rare
  attunement: yes
  text: The wearer has +1 to AC and saves.

- name: Ring of Regeneration
  type: ring
  rarity: very rare
  attunement: yes
  text: It works only while you have at least 1 HP. A lost body part grows back whole after 1d6 + 1 days of that, unbroken.
  actions:
    - name: Regenerate
      heals: 1d6
      text: Happens every 10 minutes.

- name: Ring of Resistance
  aliases:
    - Ring of Acid Resistance
    - Ring of Cold Resistance
    - Ring of Fire Resistance
    - Ring of Force Resistance
    - Ring of Lightning Resistance
    - Ring of Necrotic Resistance
    - Ring of Poison Resistance
    - Ring of Psychic Resistance
    - Ring of Radiant Resistance
    - Ring of Thunder Resistance
  type: ring
  rarity: rare
  attunement: yes
  text: "The wearer resists one type of damage, shown by the ring's stone: choose or roll."
  tables:
    - title: Damage resisted
      dice: d10
      rows:
        1: Acid (pearl)
        2: Cold (tourmaline)
        3: Fire (garnet)
        4: Force (sapphire)
        5: Lightning (citrine)
        6: Necrotic (jet)
        7: Poison (amethyst)
        8: Psychic (jade)
        9: Radiant (topaz)
        10: Thunder (spinel)

- name: Ring of Shooting Stars
  type: ring
  rarity: very rare
  attunement: outdoors at night
  charges: 6
  regains: 1d6
  text: Each power takes an action. In dim light or darkness, {spell dancing lights} and {spell light} are free. Anywhere, {spell faerie fire} costs 1 charge.
  actions:
    - name: Ball Lightning
      cost: 2
      targets: anyone else who comes within 5 ft. of a ball
      save: { dc: 15, ability: dex, damage: 4d12 lightning }
      text: That is for a lone ball. You may instead make two of 5d4 each, three of 2d6 or four of 2d4. They are 3 ft. wide, appear in free spaces that you see within 120 ft., and give dim light for 30 ft. Each lasts until it strikes, or while you concentrate, up to 1 minute. A bonus action moves each up to 30 ft., staying within 120 ft. of you.
    - name: Shooting Star
      cost: 1
      targets: 15 ft. cube from a point seen within 60 ft.
      save: { dc: 15, ability: dex, damage: 5d4 fire, half: yes }
      text: One action can launch up to three, at 1 charge each.

- name: Ring of Spell Storing
  type: ring
  rarity: rare
  attunement: yes
  text: |-
    Holds up to 5 levels of spells, and is found with 1d6 - 1 levels of your choice.
    - Storing: anyone touching it can cast a spell of 1st to 5th level into it, to no other effect. It takes up its slot's level, and is wasted if there is no room.
    - Casting: the wearer casts a stored spell as their own, but with the first caster's slot level, DC, attack bonus and ability. That frees its room.

- name: Ring of Spell Turning
  type: ring
  rarity: legendary
  attunement: yes
  text: You have advantage on saves against spells aimed at you alone, not at an area. On a natural 20, one of up to 7th level misses you and strikes its caster, with their own slot level, DC, attack bonus and ability.

- name: Ring of Swimming
  type: ring
  rarity: uncommon
  text: The wearer swims at 40 ft.

- name: Ring of Telekinesis
  type: ring
  rarity: very rare
  attunement: yes
  text: "At will: cast {spell telekinesis}, on unattended objects only."

- name: Ring of the Ram
  type: ring
  rarity: rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Action: spend 1 to 3 charges to ram a creature, or an unattended object, that you see within 60 ft. To break an object, the ring makes a Str check at +5 a charge."
  actions:
    - name: Ram
      cost: 1
      attack: ranged
      to_hit: 7
      range: 60
      damage: 2d10 force
      text: Pushes the target 5 ft. Each further charge adds 2d10 and 5 ft.

- name: Ring of Three Wishes
  type: ring
  rarity: legendary
  charges: 3
  text: "Action, 1 charge: cast {spell wish}. After the third, it is a plain ring."

- name: Ring of Warmth
  type: ring
  rarity: uncommon
  attunement: yes
  text: You resist cold damage, and weather down to −50°F harms neither you nor your gear.

- name: Ring of Water Walking
  type: ring
  rarity: uncommon
  text: Any liquid bears you like firm ground.

- name: Ring of X-ray Vision
  type: ring
  rarity: rare
  attunement: yes
  text: "Action (command word): for 1 minute, solid things within 30 ft. are clear as glass to you, and let light through. It pierces up to 3 ft. of wood or earth, 1 ft. of stone or 1 inch of common metal, but no lead. Each further use before a long rest needs a DC 15 Con save, or you gain a level of exhaustion."

- name: Robe of Eyes
  type: wondrous item
  rarity: rare
  attunement: yes
  text: |-
    You see all round you, with advantage on Perception checks by sight. To 120 ft. you have darkvision, and see the invisible and the Ethereal Plane. You never count as closing or averting your eyes.
    You are blinded for 1 minute by {spell light} cast on the robe, or {spell daylight} cast within 5 ft. of it. As each of your turns ends, shake it off with a DC 11 Con save for the first, or a DC 15 Con save for the second.

- name: Robe of Scintillating Colors
  type: wondrous item
  rarity: very rare
  attunement: yes
  charges: 3
  regains: 1d3
  text: "Action: it dazzles until your next turn ends, giving bright light for 30 ft. and dim for 30 ft. more. Meanwhile, those who can see you attack you at disadvantage."
  actions:
    - name: Dazzle
      cost: 1
      targets: all within 30 ft. who see you as it starts
      save: { dc: 15, ability: wis, conditions: stunned, fail: until your next turn ends }

- name: Robe of Stars
  type: wondrous item
  rarity: very rare
  attunement: yes
  text: |-
    +1 to saves. It has six large stars, and 1d6 used ones return each dusk.
    Action: step into the Astral Plane with your gear. Another action brings you back to where you left, or the nearest free space.
  actions:
    - name: Star
      targets: creatures seen within 120 ft.
      damage: 1d4 + 1 force
      text: That is for each of seven darts. An action and one star cast {spell magic missile} at 5th level.

- name: Robe of the Archmagi
  type: wondrous item
  rarity: legendary
  attunement: by a sorcerer, warlock or wizard
  text: "Only one of its alignment can attune: white is good, grey neutral and black evil. Unarmoured, your base AC is 15 + your Dex modifier. You have advantage on saves against spells and other magic, and +2 to your spell save DC and spell attacks."

- name: Robe of Useful Items
  type: wondrous item
  rarity: uncommon
  text: "Action: pull off a patch, which becomes what it shows. With none left, it is a plain robe. It has two each of dagger, lit and filled bullseye lantern, steel mirror, 10 ft. pole, 50 ft. of hempen rope, and sack. Choose or roll 4d4 more."
  tables:
    - title: Patch
      dice: d100
      rows:
        1-8: 100 gp in a bag.
        9-15: A silver coffer, 12 by 6 by 6 inches (500 gp).
        16-22: An iron door, barred on the side you choose, that hangs itself in an opening within reach, up to 10 by 10 ft.
        23-30: Ten gems of 100 gp each.
        31-44: A 24 ft. wooden ladder.
        45-51: A {monster riding horse} with saddlebags.
        52-59: A pit, 10 ft. each way, laid on the ground within 10 ft.
        60-68: Four {item potion of healing | potions of healing}.
        69-75: A 12 ft. rowing boat.
        76-83: A {item spell scroll} of 1st, 2nd or 3rd level.
        84-90: Two {monster mastiff | mastiffs}.
        91-96: A window, 2 by 4 ft. and up to 2 ft. deep, set in an upright surface within reach.
        97-100: A portable ram.

- name: Rod of Absorption
  type: rod
  rarity: very rare
  attunement: yes
  text: |-
    Reaction, holding it: cancel a spell aimed at you alone, not at an area, and store as many levels as it was cast at. It takes 50 levels in its whole life, and cannot stop a spell that will not fit. It is found with 1d10 stored; attuning tells you both counts.
    A spellcaster holding it can spend stored levels as a slot for a known or prepared spell, up to 5th level and no higher than their own slots. Once it can take no more and is empty, its magic is gone.

- name: Rod of Alertness
  type: rod
  rarity: very rare
  attunement: yes
  text: |-
    Held, it gives advantage on initiative and Perception checks, and casts {spell detect evil and good}, {spell detect magic}, {spell detect poison and disease} or {spell see invisibility} as an action.
    Action, once a day (back at dawn): plant it in the ground, where it gives bright light for 60 ft. and dim for 60 ft. more. In the bright light, you and your friends have +1 to AC and saves, and know where invisible enemies in it are. This lasts 10 minutes, or until someone pulls it up as an action.

- name: Rod of Lordly Might
  type: rod
  rarity: legendary
  attunement: yes
  text: "A magic mace with +3 to attack and damage rolls. Bonus action: press one of six buttons to change it, or the same one again to get the mace back."
  actions:
    - name: Drain Life
      uses: 1/day
      targets: a creature that you hit with it in melee
      save: { dc: 17, ability: con, damage: 4d6 necrotic }
      text: This adds to the hit, and you heal half of the necrotic damage. Back at dawn.
    - name: Paralyze
      uses: 1/day
      targets: a creature that you hit with it in melee
      save: { dc: 17, ability: str, conditions: paralyzed, fail: for 1 minute }
      text: A victim saves again as each of its turns ends. Back at dawn.
    - name: Terrify
      uses: 1/day
      targets: all that you see within 30 ft.
      save: { dc: 17, ability: wis, conditions: frightened, fail: of you for 1 minute }
      text: Takes an action. A victim saves again as each of its turns ends. Back at dawn.
  tables:
    - title: Buttons
      rows:
        1: A {item flame tongue}, as any kind of sword.
        2: A +3 battleaxe.
        3: A +3 spear.
        4: A runged climbing pole up to 50 ft. long, which grips even granite. Over 4,000 lb., or no firm hold, turns it back.
        5: A hand ram, for +10 to Str checks to break doors and other barriers.
        6: The mace, which shows magnetic north, if there is one, and roughly how far you are above or below ground.

- name: Rod of Rulership
  type: rod
  rarity: rare
  attunement: yes
  text: Raise it to demand obedience. Those it charms take you for their trusted leader, until your party harms them or orders something against their nature.
  actions:
    - name: Rule
      uses: 1/day
      targets: creatures you choose and see within 120 ft.
      save: { dc: 15, ability: wis, conditions: charmed, fail: by you for 8 hours }
      text: Takes an action. Back at dawn.

- name: Rod of Security
  type: rod
  rarity: very rare
  text: |-
    Action: take yourself and up to 199 willing creatures that you see to an extraplanar paradise of your design. It feeds and waters everyone, but nothing else of it can be brought out. Time passes, yet nobody ages, and each hour heals as much as spending one Hit Die would.
    The stay can last 200 days divided by the number of guests, rounded down, or you can end it as an action. All return to where they were, or the nearest free space. The rod then rests for 10 days.

- name: Rope of Climbing
  type: wondrous item
  rarity: uncommon
  text: |-
    60 ft. of silk, weighing 3 lb. and bearing 3,000 lb. Action (command word), holding one end: wake it. Bonus action: send the other end somewhere, at 10 ft. on this and each later turn, until it arrives, runs out or is told to stop. On command it also ties, unties, coils, knots or unknots itself. Knotted, it is 50 ft. long and gives advantage on checks to climb it.
    It has AC 20 and 20 HP, mends 1 HP each 5 minutes, and is destroyed at 0.

- name: Rope of Entanglement
  type: wondrous item
  rarity: rare
  text: |-
    30 ft. long and 3 lb. Hold one end and use an action and its command word to snare, or a bonus action and another word to let go.
    It has AC 20 and 20 HP, mends 1 HP each 5 minutes, and is destroyed at 0.
  actions:
    - name: Entangle
      targets: one creature seen within 20 ft.
      save: { dc: 15, ability: dex, conditions: restrained }
      text: It gets free with an action and a DC 15 Str check or DC 15 Dex check, as it prefers.
