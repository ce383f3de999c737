- name: Pearl of Power
  type: wondrous item
  rarity: uncommon
  attunement: by a spellcaster
  text: "Action (command word), once a day (back at dawn): regain one spent spell slot. One above 3rd level comes back as 3rd."

- name: Periapt of Health
  type: wondrous item
  rarity: uncommon
  text: The wearer catches no disease, and any already caught has no effect while it is worn.

- name: Periapt of Proof against Poison
  type: wondrous item
  rarity: rare
  text: No poison affects the wearer, who is immune to poison damage and to being poisoned.

- name: Periapt of Wound Closure
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: If you start a turn dying, you become stable. Each Hit Die that you roll to heal restores double.

- name: Philter of Love
  type: potion
  rarity: uncommon
  text: The first creature that you see within 10 minutes of drinking it charms you for 1 hour. If it is of a kind and gender that attract you, you take it for your true love meanwhile.

- name: Pipes of Haunting
  type: wondrous item
  rarity: uncommon
  charges: 3
  regains: 1d3
  text: Playing takes an action, and proficiency with wind instruments. You may spare all who are not hostile.
  actions:
    - name: Haunting Tune
      cost: 1
      targets: all who hear it within 30 ft.
      save: { dc: 15, ability: wis, conditions: frightened, fail: of you for 1 minute }
      text: A victim saves again as each of its turns ends. Any success gives 24 hours' immunity.

- name: Pipes of the Sewers
  type: wondrous item
  rarity: uncommon
  attunement: yes
  charges: 3
  regains: 1d3
  text: |-
    They need proficiency with wind instruments. While you are attuned, rats and giant rats leave you alone unless you threaten or hurt them.
    - Call: play as an action, and spend 1 to 3 charges as a bonus action. Each brings a {monster swarm of rats} by the shortest way, not yet under your control. It is wasted if there are too few rats within half a mile (ask the oracle).
    - Sway: when a swarm that nobody controls comes within 30 ft. as you play, pit your Cha check against its Wis check. Win, and it befriends your party and obeys you while you spend each round's action playing; without orders it only defends itself.
    - If you lose, or it starts a turn unable to hear you, it acts as it likes and cannot be swayed for 24 hours.

- name: Plate Armor of Etherealness
  type: armour (plate)
  rarity: legendary
  attunement: yes
  text: "Action (command word), once a day (back at dawn): gain the effect of {spell etherealness} for 10 minutes. Taking the armour off ends it, as does repeating the word as an action."

- name: Portable Hole
  type: wondrous item
  rarity: rare
  text: |-
    A black cloth, 6 ft. across, that folds to pocket size and weighs almost nothing. Action: spread it on a solid surface to open an extradimensional pit 10 ft. deep, or fold it up with all that is inside. It makes no passage through anything.
    - Open, it can be climbed out of. Folded, an action and a DC 10 Str check get a creature out, within 5 ft. of the cloth or its bearer.
    - Folded, it has air for 10 minutes; then those inside suffocate.
    - If it goes into a {item bag of holding}, {item handy haversack} or the like, both are destroyed, and creatures within 10 ft. are pulled to a random spot on the Astral Plane, by a one-way rift that shuts for good.

- name: Potion of Animal Friendship
  type: potion
  rarity: uncommon
  text: For 1 hour, you can cast {spell animal friendship} (DC 13) at will.

- name: Potion of Clairvoyance
  type: potion
  rarity: rare
  text: Gives the drinker the effect of {spell clairvoyance}.

- name: Potion of Climbing
  type: potion
  rarity: common
  text: For 1 hour, you climb at your walking speed, with advantage on Athletics checks to do so.

- name: Potion of Diminution
  type: potion
  rarity: rare
  text: You shrink, as by {spell enlarge/reduce}, for 1d4 hours, with no concentration.

- name: Potion of Flying
  type: potion
  rarity: very rare
  text: For 1 hour, you can hover, and fly at your walking speed. You fall if it runs out with nothing else to hold you up.

- name: Potion of Gaseous Form
  type: potion
  rarity: rare
  text: Gives the effect of {spell gaseous form} for 1 hour, with no concentration. A bonus action ends it.

- name: Potion of Giant Strength
  aliases:
    - Potion of Hill Giant Strength
    - Potion of Frost Giant Strength
    - Potion of Stone Giant Strength
    - Potion of Fire Giant Strength
    - Potion of Cloud Giant Strength
    - Potion of Storm Giant Strength
  type: potion
  rarity: [uncommon, rare, very rare, legendary]
  text: |-
    For 1 hour it raises your Str, if lower, to that of its giant:
    - Hill (uncommon): 21
    - Frost or stone (rare): 23
    - Fire (rare): 25
    - Cloud (very rare): 27
    - Storm (legendary): 29

- name: Potion of Growth
  type: potion
  rarity: uncommon
  text: You grow, as by {spell enlarge/reduce}, for 1d4 hours, with no concentration.

- name: Potion of Healing
  aliases: [Potion of Greater Healing, Potion of Superior Healing, Potion of Supreme Healing, Healing Potion, Potions of Healing]
  type: potion
  rarity: [common, uncommon, rare, very rare]
  text: "Drinking it, or giving it to another, is an action. It comes in four strengths: plain (common), greater (uncommon), superior (rare) and supreme (very rare)."
  actions:
    - name: Healing
      heals: 2d4 + 2
    - name: Greater Healing
      heals: 4d4 + 4
    - name: Superior Healing
      heals: 8d4 + 8
    - name: Supreme Healing
      heals: 10d4 + 20

- name: Potion of Heroism
  type: potion
  rarity: rare
  text: For 1 hour, you have 10 temporary HP and the effect of {spell bless}, with no concentration.

- name: Potion of Invisibility
  type: potion
  rarity: very rare
  text: You and your gear are invisible for 1 hour, or until you attack or cast a spell.

- name: Potion of Mind Reading
  type: potion
  rarity: rare
  text: Gives the drinker the effect of {spell detect thoughts} (DC 13).

- name: Potion of Poison
  type: potion
  rarity: uncommon
  text: Passes in every way for a {item potion of healing} or another helpful one, but {spell identify} exposes it.
  actions:
    - name: Drink
      damage: 3d6 poison
      save: { dc: 13, ability: con, conditions: poisoned }
      text: While so poisoned, take 3d6 poison as each of your turns starts, and save again as it ends. Each success takes 1d6 off that damage; at none, the poison is gone.

- name: Potion of Resistance
  aliases:
    - Potion of Acid Resistance
    - Potion of Cold Resistance
    - Potion of Fire Resistance
    - Potion of Force Resistance
    - Potion of Lightning Resistance
    - Potion of Necrotic Resistance
    - Potion of Poison Resistance
    - Potion of Psychic Resistance
    - Potion of Radiant Resistance
    - Potion of Thunder Resistance
  type: potion
  rarity: uncommon
  text: "For 1 hour you resist one type of damage, fixed for each potion: choose or roll."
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

- name: Potion of Speed
  type: potion
  rarity: very rare
  text: Gives the effect of {spell haste} for 1 minute, with no concentration.

- name: Potion of Water Breathing
  type: potion
  rarity: uncommon
  text: For 1 hour, you breathe water as well as air.
