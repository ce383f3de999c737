- name: Scarab of Protection
  type: wondrous item
  rarity: legendary
  attunement: yes
  charges: 12
  text: "Held for 1 round, it shows an inscription that tells of its magic. Carried, it gives advantage on saves against spells. Reaction, 1 charge: pass a save that you failed against a necromancy spell or an undead's harmful effect. The last charge destroys it."

- name: Scimitar of Speed
  type: weapon (scimitar)
  rarity: very rare
  attunement: yes
  text: +2 to attack and damage rolls. Each of your turns, you may attack once with it as a bonus action.

- name: Shield of Missile Attraction
  type: armour (shield)
  rarity: rare
  attunement: yes
  text: |-
    Holding it, you resist the damage of ranged weapon attacks.
    Cursed: once you attune, every ranged weapon attack on a target within 10 ft. comes at you instead. That lasts, with or without the shield, until {spell remove curse} or the like.

- name: Slippers of Spider Climbing
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You climb at your walking speed, on walls and ceilings too, with hands free. They give no grip on ice, oil or anything else slippery.

- name: Sovereign Glue
  type: wondrous item
  rarity: legendary
  text: Found as 1d6 + 1 ounces, and kept only in a vessel lined with {item oil of slipperiness}. An ounce covers 1 square foot and sets in 1 minute. Nothing then parts the two objects but {item universal solvent}, {item oil of etherealness} or a {spell wish}.

- name: Spell Scroll
  aliases:
    - Spell Scroll (Cantrip)
    - Spell Scroll (1st)
    - Spell Scroll (2nd)
    - Spell Scroll (3rd)
    - Spell Scroll (4th)
    - Spell Scroll (5th)
    - Spell Scroll (6th)
    - Spell Scroll (7th)
    - Spell Scroll (8th)
    - Spell Scroll (9th)
  type: scroll
  rarity: [common, uncommon, rare, very rare, legendary]
  text: |-
    Holds one spell, readable only if that is on your class's list. Action: cast it with no components, and the scroll crumbles. For a spell above the levels that you can cast, first pass a check with your spellcasting ability, DC 10 + its level, or it is lost to no effect.
    A wizard spell can be copied into a spellbook in the usual way, with an Arcana check at that same DC. Pass or fail, the scroll is destroyed.
    By the spell's level:
    - Cantrip or 1st (common): DC 13, +5 to hit
    - 2nd (uncommon): DC 13, +5 to hit
    - 3rd (uncommon): DC 15, +7 to hit
    - 4th (rare): DC 15, +7 to hit
    - 5th (rare): DC 17, +9 to hit
    - 6th (very rare): DC 17, +9 to hit
    - 7th or 8th (very rare): DC 18, +10 to hit
    - 9th (legendary): DC 19, +11 to hit

- name: Spellguard Shield
  type: armour (shield)
  rarity: very rare
  attunement: yes
  text: Held, it puts spell attacks on you at disadvantage, and gives advantage on saves against spells and other magic.

- name: Sphere of Annihilation
  type: wondrous item
  rarity: legendary
  text: |-
    A hovering black void, 2 ft. across. It erases all matter that it engulfs, and deals 4d10 force to whatever only touches it. An artifact passes through unharmed, unless this is its weakness. It stays still until controlled.
    Action, within 60 ft.: make a DC 25 Arcana check. Success moves it in one direction, up to 5 ft. × your Int modifier (at least 5 ft.). Failure brings it 10 ft. towards you. If another controls it, contest your Arcana checks, and the winner moves it.
  actions:
    - name: Touch
      targets: a creature whose space it enters
      save: { dc: 13, ability: dex, damage: 4d10 force }
  tables:
    - title: If it meets a planar portal or extradimensional space
      dice: d100
      rows:
        1-50: It is destroyed.
        51-85: It passes in.
        86-100: It is flung to a random plane, with every creature and object within 180 ft.

- name: Staff of Charming
  type: staff
  rarity: rare
  attunement: by a wizard, warlock, sorcerer, druid, cleric or bard
  charges: 10
  regains: 1d8 + 2
  text: |-
    A magic quarterstaff. Action, 1 charge: cast {spell charm person}, {spell command} or {spell comprehend languages}, with your spell save DC.
    When you hold it and an enchantment spell is aimed at you alone:
    - You can pass a save that you failed, once a day (back at dawn).
    - After any passed save, a reaction and 1 charge send the spell back at its caster, as if you cast it.
    On spending the last charge, roll 1d20: a 1 leaves it a plain quarterstaff.
  actions:
    - name: Charm Person
      cost: 1
      targets: one humanoid seen within 30 ft.
      save: { ability: wis, conditions: charmed }
      text: As {spell charm person}.

- name: Staff of Fire
  type: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock or wizard
  charges: 10
  regains: 1d6 + 4
  text: |-
    Holding it, you resist fire. Each spell takes an action, and uses your own spell save DC.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Burning Hands
      cost: 1
      targets: 15 ft. cone
      save: { ability: dex, damage: 3d6 fire, half: yes }
      text: As {spell burning hands}.
    - name: Fireball
      cost: 3
      targets: 20 ft. radius within 150 ft.
      save: { ability: dex, damage: 8d6 fire, half: yes }
      text: As {spell fireball}.
    - name: Wall of Fire
      cost: 4
      targets: all in the wall as it rises
      save: { ability: dex, damage: 5d8 fire, half: yes }
      text: As {spell wall of fire}.

- name: Staff of Frost
  type: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock or wizard
  charges: 10
  regains: 1d6 + 4
  text: |-
    Holding it, you resist cold. Each spell takes an action, and uses your own spell save DC. Besides those below, it casts {spell fog cloud} for 1 charge.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Ice Storm
      cost: 4
      targets: 20 ft. radius within 300 ft.
      save: { ability: dex, damage: [2d8 bludgeoning, 4d6 cold], half: yes }
      text: As {spell ice storm}.
    - name: Wall of Ice
      cost: 4
      targets: all in the wall as it rises
      save: { ability: dex, damage: 10d6 cold, half: yes }
      text: As {spell wall of ice}.
    - name: Cone of Cold
      cost: 5
      targets: 60 ft. cone
      save: { ability: con, damage: 8d8 cold, half: yes }
      text: As {spell cone of cold}.

- name: Staff of Healing
  type: staff
  rarity: rare
  attunement: by a bard, cleric or druid
  charges: 10
  regains: 1d6 + 4
  text: |-
    Each spell takes an action. Besides those below, it casts {spell lesser restoration} for 2 charges.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Cure Wounds
      cost: 1
      heals: 1d8
      text: "As {spell cure wounds}: add your spellcasting modifier. Each further charge, to 4 in all, adds 1d8."
    - name: Mass Cure Wounds
      cost: 5
      heals: 3d8
      text: "As {spell mass cure wounds}: add your spellcasting modifier."

- name: Staff of Power
  type: staff
  rarity: very rare
  attunement: by a sorcerer, warlock or wizard
  charges: 20
  regains: 2d8 + 4
  text: |-
    A magic quarterstaff. Held, it gives +2 to its attack and damage rolls, and to your AC, saves and spell attacks.
    Each spell takes an action, and uses your own DC and attack bonus. Besides those below, it casts, for these charges: {spell levitate} 2, {spell wall of force} 5, {spell globe of invulnerability} 6.
    On spending the last charge, roll 1d20: a 1 leaves it just a +2 quarterstaff, and a 20 restores 1d8 + 2 charges.
  actions:
    - name: Power Strike
      cost: 1
      damage: 1d6 force
      text: Adds to a melee hit with the staff.
    - name: Retributive Strike
      targets: all others within 30 ft.
      save: { dc: 17, ability: dex, fail: force damage for each charge left (half on a save) }
      text: That is 8 a charge within 10 ft., 6 within 20 ft. and 4 beyond. Snapping the staff takes an action and destroys it. You have a 50% chance of escaping to a random plane; otherwise you take 16 force a charge.
    - name: Magic Missile
      cost: 1
      targets: creatures seen within 120 ft.
      damage: 1d4 + 1 force
      text: That is for each of three darts, as {spell magic missile}.
    - name: Ray of Enfeeblement
      cost: 1
      attack: ranged
      spell_attack: yes
      range: 60
      text: As {spell ray of enfeeblement}.
    - name: Cone of Cold
      cost: 5
      targets: 60 ft. cone
      save: { ability: con, damage: 8d8 cold, half: yes }
      text: As {spell cone of cold}.
    - name: Fireball
      cost: 5
      targets: 20 ft. radius within 150 ft.
      save: { ability: dex, damage: 10d6 fire, half: yes }
      text: As {spell fireball} at 5th level.
    - name: Hold Monster
      cost: 5
      targets: one creature seen within 90 ft., not undead
      save: { ability: wis, conditions: paralyzed }
      text: As {spell hold monster}.
    - name: Lightning Bolt
      cost: 5
      targets: 100 ft. line, 5 ft. wide
      save: { ability: dex, damage: 10d6 lightning, half: yes }
      text: As {spell lightning bolt} at 5th level.

- name: Staff of Striking
  type: staff
  rarity: very rare
  attunement: yes
  charges: 10
  regains: 1d6 + 4
  text: |-
    A magic quarterstaff with +3 to attack and damage rolls.
    On spending the last charge, roll 1d20: a 1 leaves it a plain quarterstaff.
  actions:
    - name: Strike
      cost: 1
      damage: 1d6 force
      text: Adds to a melee hit with the staff. One hit can take up to 3 charges, at 1d6 each.

- name: Staff of Swarming Insects
  type: staff
  rarity: rare
  attunement: by a wizard, warlock, sorcerer, druid, cleric or bard
  charges: 10
  regains: 1d6 + 4
  text: |-
    Each spell takes an action, and uses your own spell save DC. Besides the plague, it casts {spell giant insect} for 4 charges.
    Action, 1 charge: harmless insects fill a 30 ft. radius that moves with you, heavily obscuring it for everyone else. They stay 10 minutes, or until a wind of 10 mph or more.
    On spending the last charge, roll 1d20: a 1 destroys it.
  actions:
    - name: Insect Plague
      cost: 5
      targets: 20 ft. radius within 300 ft.
      save: { ability: con, damage: 4d10 piercing, half: yes }
      text: As {spell insect plague}.

- name: Staff of the Magi
  type: staff
  rarity: legendary
  attunement: by a sorcerer, warlock or wizard
  charges: 50
  regains: 4d6 + 2
  text: |-
    A magic quarterstaff. Held, it gives +2 to its attack and damage rolls and to your spell attacks, and advantage on saves against spells.
    Reaction: cancel another's spell aimed at you alone, and gain its level in charges. Going over 50 sets off the Retributive Strike.
    Each spell takes an action, and uses your own spell save DC. Besides those below, it casts, for these charges: {spell invisibility} 2, {spell knock} 2, {spell dispel magic} 3, {spell passwall} 5, {spell telekinesis} 5, {spell conjure elemental} 7, {spell plane shift} 7.
    Free, as an action: {spell light}, {spell mage hand}, {spell detect magic}, {spell protection from evil and good}, {spell arcane lock}, {spell enlarge/reduce}.
    On spending the last charge, roll 1d20: a 20 restores 1d12 + 1 charges.
  actions:
    - name: Retributive Strike
      targets: all others within 30 ft.
      save: { dc: 17, ability: dex, fail: force damage for each charge left (half on a save) }
      text: That is 8 a charge within 10 ft., 6 within 20 ft. and 4 beyond. Snapping the staff takes an action and destroys it. You have a 50% chance of escaping to a random plane; otherwise you take 16 force a charge.
    - name: Flaming Sphere
      cost: 2
      targets: a creature rammed by it or ending a turn within 5 ft.
      save: { ability: dex, damage: 2d6 fire, half: yes }
      text: As {spell flaming sphere}.
    - name: Web
      cost: 2
      targets: 20 ft. cube within 60 ft.
      save: { ability: dex, conditions: restrained }
      text: As {spell web}.
    - name: Ice Storm
      cost: 4
      targets: 20 ft. radius within 300 ft.
      save: { ability: dex, damage: [2d8 bludgeoning, 4d6 cold], half: yes }
      text: As {spell ice storm}.
    - name: Wall of Fire
      cost: 4
      targets: all in the wall as it rises
      save: { ability: dex, damage: 5d8 fire, half: yes }
      text: As {spell wall of fire}.
    - name: Fireball
      cost: 7
      targets: 20 ft. radius within 150 ft.
      save: { ability: dex, damage: 12d6 fire, half: yes }
      text: As {spell fireball} at 7th level.
    - name: Lightning Bolt
      cost: 7
      targets: 100 ft. line, 5 ft. wide
      save: { ability: dex, damage: 12d6 lightning, half: yes }
      text: As {spell lightning bolt} at 7th level.

- name: Staff of the Python
  type: staff
  rarity: uncommon
  attunement: by a cleric, druid or warlock
  text: |-
    Action (command word): throw it down within 10 ft. to make a {monster giant constrictor snake}, with its own initiative. On your turn, if it is within 60 ft. and you are not incapacitated, a thought sets its next move and action, or a standing order.
    Bonus action: repeat the word to turn it back where it lies, which heals it fully. If the snake falls to 0 HP, the staff is destroyed.

- name: Staff of the Woodlands
  type: staff
  rarity: rare
  attunement: by a druid
  charges: 10
  regains: 1d6 + 4
  text: |-
    A magic quarterstaff. Held, it gives +2 to its attack and damage rolls, and to your spell attacks.
    Each spell takes an action, and uses your own spell save DC. Besides those below, it casts, for these charges: {spell speak with animals} 1, {spell barkskin} 2, {spell locate animals or plants} 2, {spell speak with plants} 3, {spell awaken} 5. Casting {spell pass without trace} is free.
    Action, 1 charge: plant it in fertile soil to make a tree 60 ft. tall, with a trunk 5 ft. thick and a crown 40 ft. across, in which {spell detect magic} finds faint transmutation. An action, a touch and the command word turn it back, and anyone up it falls.
    On spending the last charge, roll 1d20: a 1 leaves it a plain quarterstaff.
  actions:
    - name: Animal Friendship
      cost: 1
      targets: one beast of Int 3 or less within 30 ft.
      save: { ability: wis, conditions: charmed }
      text: As {spell animal friendship}.
    - name: Wall of Thorns
      cost: 6
      targets: all in the wall as it rises
      save: { ability: dex, damage: 7d8 piercing, half: yes }
      text: As {spell wall of thorns}.

- name: Staff of Thunder and Lightning
  type: staff
  rarity: very rare
  attunement: yes
  text: A magic quarterstaff with +2 to attack and damage rolls.
  actions:
    - name: Lightning
      uses: 1/day
      damage: 2d6 lightning
      text: Adds to a melee hit with the staff. Back at dawn.
    - name: Thunder
      uses: 1/day
      targets: one that you hit with it in melee
      save: { dc: 17, ability: con, conditions: stunned, fail: until your next turn ends }
      text: Heard 300 ft. away. Back at dawn.
    - name: Lightning Strike
      uses: 1/day
      targets: 120 ft. line, 5 ft. wide
      save: { dc: 17, ability: dex, damage: 9d6 lightning, half: yes }
      text: Takes an action. Back at dawn.
    - name: Thunderclap
      uses: 1/day
      targets: all others within 60 ft.
      save: { dc: 17, ability: con, damage: 2d6 thunder, half: yes, conditions: deafened, fail: for 1 minute }
      text: Takes an action, and is heard 600 ft. away. Back at dawn.
    - name: Thunder and Lightning
      uses: 1/day
      text: Lightning Strike and Thunderclap in one action, spending the use of neither. Back at dawn.

- name: Staff of Withering
  type: staff
  rarity: rare
  attunement: by a cleric, druid or warlock
  charges: 3
  regains: 1d3
  text: A magic quarterstaff. You may wither what it hits, on top of its usual damage.
  actions:
    - name: Wither
      cost: 1
      damage: 2d10 necrotic
      save: { dc: 15, ability: con, fail: disadvantage on Str and Con checks and saves for 1 hour }

- name: Stone of Controlling Earth Elementals
  type: wondrous item
  rarity: rare
  text: "Weighs 5 lb. Action, once a day (back at dawn), when it rests on the ground: its command word calls an {monster earth elemental}, as {spell conjure elemental} does."

- name: Stone of Good Luck
  aliases: [Stone of Good Luck (Luckstone), Luckstone]
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Carried, it gives +1 to checks and saves.

- name: Sun Blade
  type: weapon (longsword)
  rarity: rare
  attunement: yes
  text: |-
    A bare hilt. Bonus action: make or dismiss its blade of light. It is a finesse longsword that deals radiant damage in place of slashing, with +2 to attack and damage rolls and an extra 1d8 radiant to undead. Proficiency with shortswords or longswords covers it.
    The blade gives sunlight, bright for 15 ft. and dim for as far again. An action changes both by 5 ft., between 10 and 30 ft.

- name: Sword of Life Stealing
  type: weapon (any sword)
  rarity: rare
  attunement: yes
  text: A natural 20 deals an extra 3d6 necrotic, and gives you as many temporary HP. Constructs and undead are immune to this.

- name: Sword of Sharpness
  type: weapon (any sword that deals slashing damage)
  rarity: very rare
  attunement: yes
  text: |-
    Against objects, its damage dice count as their maximum. A natural 20 against a creature deals an extra 4d6 slashing; then roll 1d20, and another 20 cuts off a limb, or a piece of a limbless body (ask the oracle what that does).
    At its command word it gives bright light for 10 ft. and dim for 10 ft. more, until you repeat the word or sheathe it.

- name: Sword of Wounding
  type: weapon (any sword)
  rarity: rare
  attunement: yes
  text: Only a short or long rest heals its damage. Once a turn, a hit with it can also open a wound.
  actions:
    - name: Bleed
      targets: a wounded creature as its turn starts
      damage: 1d4 necrotic
      text: That is for each wound. It then makes a DC 15 Con save, and success closes them all. So does an action and a DC 15 Medicine check, by it or anyone within 5 ft.
