- name: Talisman of Pure Good
  type: wondrous item
  rarity: legendary
  attunement: by a creature of good alignment
  charges: 7
  text: It deals 8d6 radiant to an evil creature, or 6d6 to one neither good nor evil, that touches it or ends a turn with it. A good cleric or paladin who wears or holds it has a holy symbol and +2 to spell attacks. The last charge destroys it.
  actions:
    - name: Fissure
      cost: 1
      targets: one evil creature seen on the ground within 120 ft.
      save: { dc: 20, ability: dex, fail: swallowed and destroyed without trace }
      text: Takes an action. The charge is wasted on one who is not evil.

- name: Talisman of the Sphere
  type: wondrous item
  rarity: legendary
  attunement: yes
  text: Held, it doubles your proficiency bonus on Arcana checks to control a {item sphere of annihilation}. If you start a turn controlling one, an action moves it 10 ft., and 10 ft. more per point of your Int modifier.

- name: Talisman of Ultimate Evil
  type: wondrous item
  rarity: legendary
  attunement: by a creature of evil alignment
  charges: 6
  text: It deals 8d6 necrotic to a good creature, or 6d6 to one neither good nor evil, that touches it or ends a turn with it. An evil cleric or paladin who wears or holds it has a holy symbol and +2 to spell attacks. The last charge destroys it.
  actions:
    - name: Fissure
      cost: 1
      targets: one good creature seen on the ground within 120 ft.
      save: { dc: 20, ability: dex, fail: swallowed and destroyed without trace }
      text: Takes an action. The charge is wasted on one who is not good.

- name: Tome of Clear Thought
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Int and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Tome of Leadership and Influence
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Cha and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Tome of Understanding
  type: wondrous item
  rarity: very rare
  text: Study and practise it for 48 hours within 6 days, and your Wis and its maximum both rise by 2. The book then has no magic for 100 years.

- name: Trident of Fish Command
  type: weapon (trident)
  rarity: uncommon
  attunement: yes
  charges: 3
  regains: 1d3
  text: A magic trident. Carried, it casts {spell dominate beast} as an action.
  actions:
    - name: Dominate Beast
      cost: 1
      targets: one beast with a natural swim speed within 60 ft.
      save: { dc: 15, ability: wis, conditions: charmed, fail: as by the spell }
