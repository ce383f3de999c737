- name: Hallow
  level: 5
  school: evocation
  classes: [cleric]
  time: 24 hours
  range: touch
  components: V, S, M
  material: herbs, oils and incense worth 1,000 gp, used up
  duration: until dispelled
  targets: up to a 60 ft. radius
  text: |-
    Fails if it overlaps another hallowed area. Celestials, elementals, fey, fiends and undead (less any types you exempt) are shut out and cannot charm, frighten or possess anyone inside; entering frees a creature from such a hold.
    Add one effect, below or agreed with the oracle. Those on creatures apply to all, to one deity's or leader's followers, or to one kind. On first entering in a turn or starting a turn inside, a Cha save lets a creature ignore it until it leaves.
    - Courage: cannot be frightened.
    - Darkness: beats ordinary light, and light from spells below this slot's level.
    - Daylight: bright light, which beats darkness from spells below this slot's level.
    - Energy Protection: resistance to one damage type (not bludgeoning, piercing or slashing).
    - Energy Vulnerability: vulnerability to one such type.
    - Everlasting Rest: those buried here cannot be made undead.
    - Extradimensional Interference: no teleporting, and no extradimensional or planar travel.
    - Fear: frightened while inside.
    - Silence: no sound gets out or in.
    - Tongues: can talk with anyone inside, whatever their languages.

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  classes: [bard, druid, warlock, wizard]
  time: 10 minutes
  range: 300 ft.
  components: V, S, M
  duration: 24 hours
  targets: natural terrain in a 150 ft. cube
  text: It takes on the look, sound and smell of other natural terrain; buildings, gear and creatures do not change. It feels as it did, so walking in usually gives it away. Otherwise close study and an Investigation check against your DC show it as a faint overlay.

- name: Harm
  level: 6
  school: necromancy
  classes: [cleric]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  targets: a creature that you see
  save: { ability: con, damage: 14d6 necrotic, half: yes }
  text: It is always left with at least 1 HP. On a failure its HP maximum also falls by the damage taken, for 1 hour or until something cures disease.

- name: Haste
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  ac_bonus: 2
  concentration: yes
  targets: a willing creature that you see
  text: "Double speed, +2 AC, advantage on Dex saves, and an extra action each turn: one weapon attack, Dash, Disengage, Hide or Use an Object. Once the spell ends, it has no movement or actions until its next turn is over."

- name: Heal
  level: 6
  school: evocation
  classes: [cleric, druid]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  spares: [undead, construct]
  targets: a creature that you see
  heals: 70
  text: Cures blindness, deafness and all diseases. Does nothing for undead or constructs.
  grows: 10

- name: Healing Word
  level: 1
  school: evocation
  classes: [bard, cleric, druid]
  time: 1 bonus action
  range: 60 ft.
  components: V
  duration: instant
  spares: [undead, construct]
  targets: a creature that you see
  heals: 1d4
  adds_modifier: yes
  text: Does nothing for undead or constructs.
  grows: 1d4

- name: Heat Metal
  level: 2
  school: transmutation
  classes: [bard, druid]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  again: yes
  concentration: yes
  targets: anyone touching a crafted metal object that you see
  damage: 2d8 fire
  text: A bonus action on each later turn deals it again. A holder or wearer who is burnt makes a Con save or drops the object if able. If the object is not dropped, for any reason, that creature has disadvantage on attacks and ability checks until your next turn starts.
  grows: 1d8

- name: Hellish Rebuke
  level: 1
  school: evocation
  classes: [warlock]
  time: 1 reaction, when a creature that you see within 60 ft. damages you
  range: 60 ft.
  components: V, S
  duration: instant
  targets: the creature that hurt you
  save: { ability: dex, damage: 2d10 fire, half: yes }
  grows: 1d10

- name: Heroes' Feast
  level: 6
  school: conjuration
  classes: [cleric, druid]
  time: 10 minutes
  range: 30 ft.
  components: V, S, M
  material: a jewelled bowl worth 1,000 gp, used up
  duration: instant
  text: |-
    A meal for up to twelve, which takes 1 hour and then vanishes. At its end each diner is cured of disease and poison, and for 24 hours has:
    - immunity to poison and to being frightened
    - advantage on Wis saves
    - 2d10 added to both its HP maximum and its HP

- name: Heroism
  level: 1
  school: enchantment
  classes: [bard, paladin]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: a willing creature
  text: It cannot be frightened, and as each of its turns starts it gets your spellcasting modifier in temporary HP. These go when the spell does.
  higher: One more creature for each slot level above 1st.

- name: Hideous Laughter
  level: 1
  school: enchantment
  classes: [bard, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  repeats: yes
  concentration: yes
  targets: a creature that you see, with Int 5 or more
  save: { ability: wis, conditions: [prone, incapacitated] }
  text: It cannot stand up. It saves again at the end of each of its turns, and with advantage whenever it is damaged; a success ends the spell.

- name: Hold Monster
  level: 5
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: 1 minute
  repeats: yes
  spares: undead
  concentration: yes
  targets: a creature that you see, not undead
  save: { ability: wis, conditions: paralyzed }
  text: It saves again at the end of each of its turns.
  higher: One more creature for each slot level above 5th, all within 30 ft. of one another.

- name: Hold Person
  level: 2
  school: enchantment
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  repeats: yes
  types: humanoid
  concentration: yes
  targets: a humanoid that you see
  save: { ability: wis, conditions: paralyzed }
  text: It saves again at the end of each of its turns.
  higher: One more humanoid for each slot level above 2nd, all within 30 ft. of one another.

- name: Holy Aura
  level: 8
  school: abjuration
  classes: [cleric]
  time: 1 action
  range: self
  components: V, S, M
  material: a reliquary worth 1,000 gp, holding a relic
  duration: 1 minute
  concentration: yes
  targets: creatures that you pick within 30 ft. as you cast
  text: Each gives dim light for 5 ft. and has advantage on saves, and attacks on it have disadvantage. A fiend or undead that hits one in melee makes a Con save or is blinded for the rest of the spell.

- name: Hunter's Mark
  level: 1
  school: divination
  classes: [ranger]
  time: 1 bonus action
  range: 90 ft.
  components: V
  duration: 1 hour
  adds_to: weapon
  affects: self
  extra: 1d6
  concentration: yes
  targets: a creature that you see
  text: Your weapon hits on it deal 1d6 more, and you have advantage on Perception and Survival checks to find it. Once it is at 0 HP, a bonus action on a later turn moves the mark to another creature.
  higher: Lasts up to 8 hours at 3rd or 4th, and 24 hours from 5th.

- name: Hypnotic Pattern
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 120 ft.
  components: S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 30 ft. cube who see it
  save: { ability: wis, conditions: [charmed, incapacitated], fail: with speed 0 }
  text: Ending the charm ends all three. Damage frees a creature, as does another's action spent shaking it.
