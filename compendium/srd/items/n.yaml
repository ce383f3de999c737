- name: Necklace of Adaptation
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: You can breathe anywhere, and have advantage on saves against gases and vapours, such as inhaled poison, {spell cloudkill}, {spell stinking cloud} and some dragons' breath.

- name: Necklace of Fireballs
  type: wondrous item
  rarity: rare
  charges: 1d6 + 3
  text: "Each charge is a bead. Action: throw one or more up to 60 ft., to burst as one {spell fireball}."
  actions:
    - name: Fireball
      cost: 1
      targets: 20 ft. radius
      save: { dc: 15, ability: dex, damage: 8d6 fire, half: yes }
      text: Each further bead adds a spell level, and so 1d6.

- name: Necklace of Prayer Beads
  type: wondrous item
  rarity: rare
  attunement: by a cleric, druid or paladin
  text: "It has 1d4 + 2 magic beads: choose or roll each, repeats allowed. While you wear it, each bead casts its spell as a bonus action, with your spell save DC, once a day (back at dawn). A bead taken off the string loses its magic."
  tables:
    - title: Bead
      dice: d20
      rows:
        1-6: Blessing casts {spell bless}.
        7-12: Curing casts {spell lesser restoration}, or {spell cure wounds} at 2nd level.
        13-16: Favor casts {spell greater restoration}.
        17-18: Smiting casts {spell branding smite}.
        19: Summons casts {spell planar ally}.
        20: Wind walking casts {spell wind walk}.

- name: Nine Lives Stealer
  type: weapon (any sword)
  rarity: very rare
  attunement: yes
  charges: 1d8 + 1
  text: +2 to attack and damage rolls. It can steal lives while it has charges, which never return.
  actions:
    - name: Steal Life
      targets: a creature under 100 HP that you critically hit
      save: { dc: 15, ability: con, fail: it dies }
      text: Only a death spends a charge. Constructs and undead are immune.
