- name: Bane
  level: 1
  school: enchantment
  classes: [bard, cleric]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  affects: 3
  concentration: yes
  targets: up to three creatures that you see
  save: { ability: cha, fail: subtract 1d4 from every attack roll and save }
  higher: One more creature for each slot level above 1st.

- name: Banishment
  level: 4
  school: abjuration
  classes: [cleric, paladin, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  concentration: yes
  targets: a creature that you see
  save: { ability: cha, fail: banished }
  text: A native of this plane waits, incapacitated, in a harmless demiplane. Any other goes to its home plane, and stays there if the spell runs its full minute. Otherwise, when the spell ends, it is back in its old space or the nearest empty one.
  higher: One more creature for each slot level above 4th.

- name: Barkskin
  level: 2
  school: transmutation
  classes: [druid, ranger]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a willing creature
  text: Its AC is at least 16, whatever it wears.

- name: Beacon of Hope
  level: 3
  school: abjuration
  classes: [cleric]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: any creatures you choose
  text: They make Wis saves and death saves with advantage, and all healing gives them its maximum.

- name: Bestow Curse
  level: 3
  school: necromancy
  classes: [bard, cleric, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 minute
  concentration: yes
  save: { ability: wis, fail: cursed }
  text: |-
    Choose the curse as you cast; {spell remove curse} lifts it.
    - Disadvantage on checks and saves with one ability that you pick.
    - Disadvantage on its attacks against you.
    - As each of its turns starts, it makes a Wis save or loses that turn's action.
    - It takes 1d8 necrotic more from your attacks and spells.
    - A curse of your own devising, no stronger than these.
  higher: At 4th, up to 10 minutes. From 5th it needs no concentration, and lasts 8 hours at 5th or 6th, 24 hours at 7th or 8th, and until dispelled at 9th.

- name: Black Tentacles
  level: 4
  school: conjuration
  classes: [wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  again: yes
  concentration: yes
  targets: 20 ft. square of ground that you see
  save: { ability: dex, damage: 3d6 bludgeoning, conditions: restrained }
  text: The square is difficult terrain. A creature saves on starting its turn there, or first entering on a turn. One already held takes the damage as its turn starts, with no save. Breaking free takes an action and a Str or Dex check (its choice) against your spell DC.

- name: Blade Barrier
  level: 6
  school: evocation
  classes: [cleric]
  time: 1 action
  range: 90 ft.
  components: V, S
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: a straight wall up to 100 ft. long, or a ring up to 60 ft. across
  save: { ability: dex, damage: 6d10 slashing, half: yes }
  text: A creature saves on starting its turn in the wall, or first entering on a turn. The wall is up to 20 ft. high and 5 ft. thick, is difficult terrain, and gives three-quarters cover to those behind it.

- name: Bless
  level: 1
  school: enchantment
  classes: [cleric, paladin]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  roll_bonus: 1d4
  affects: 3
  concentration: yes
  targets: up to three creatures
  text: Each may add 1d4 to all its attack rolls and saves.
  higher: One more creature for each slot level above 1st.

- name: Blight
  level: 4
  school: necromancy
  classes: [druid, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: instant
  spares: [undead, construct]
  targets: a creature that you see, not undead or a construct
  save: { ability: con, damage: 8d8 necrotic, half: yes }
  text: Against a plant creature or magical plant, the save has disadvantage and the damage is the maximum. An ordinary plant just dies.
  grows: 1d8

- name: Blindness/Deafness
  level: 2
  school: necromancy
  classes: [bard, cleric, sorcerer, wizard]
  time: 1 action
  range: 30 ft.
  components: V
  duration: 1 minute
  repeats: yes
  targets: a creature that you see
  save: { ability: con, conditions: blinded, fail: "(or deafened instead, your choice)" }
  text: It saves again as each of its turns ends.
  higher: One more creature for each slot level above 2nd.

- name: Blink
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 minute
  text: |-
    As each of your turns ends, roll 1d20: on 11 or more you slip into the Ethereal Plane. The casting is wasted if you were there already. An action dismisses the spell.
    - You come back as your next turn starts or the spell ends, in an empty space that you see within 10 ft. of where you left. If there is none, take the nearest, at random if tied.
    - While away you hear the plane you left, and see it in grey to 60 ft. Only ethereal creatures can affect you or be affected by you; others need a special ability to notice or reach you.

- name: Blur
  level: 2
  school: illusion
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V
  duration: 1 minute
  concentration: yes
  text: Attacks against you have disadvantage, unless the attacker needs no sight (blindsight) or sees through illusions (truesight).

- name: Branding Smite
  level: 2
  school: evocation
  classes: [paladin]
  time: 1 bonus action
  range: self
  components: V
  duration: 1 minute
  once: yes
  adds_to: weapon
  affects: self
  concentration: yes
  targets: the next creature that you hit with a weapon attack
  damage: 2d6 radiant
  text: This adds to the hit's damage. For the rest of the spell, the creature gives dim light to 5 ft. and can neither stay nor turn invisible.
  grows: 1d6

- name: Burning Hands
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: instant
  affects: all
  targets: all in a 15 ft. cone
  save: { ability: dex, damage: 3d6 fire, half: yes }
  text: Lights whatever burns and is not worn or carried.
  grows: 1d6
