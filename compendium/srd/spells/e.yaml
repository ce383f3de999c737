- name: Earthquake
  level: 8
  school: evocation
  classes: [cleric, druid, sorcerer]
  time: 1 action
  range: 500 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all on the ground in a 100 ft. radius of a point that you see
  save: { ability: dex, conditions: prone }
  text: |-
    They save as you cast and as each of your turns ends. The area is difficult terrain, and anyone concentrating on the ground there makes a Con save or loses concentration. Where the terrain allows (ask the oracle):
    - Fissures: as your next turn starts, 1d6 split the area from edge to edge, each 10 ft. wide and 1d10 × 10 ft. deep; ask the oracle where. A creature on one makes a Dex save or falls in, and a structure on one collapses.
    - Structures: each on that ground takes 50 bludgeoning as you cast and as each of your turns starts, collapsing at 0 HP.
    - A collapse: creatures within half its height make a Dex save or take 5d6 bludgeoning and are prone and buried; success means half damage only. Digging out takes an action and a DC 20 Athletics check, easier or harder to suit the rubble.

- name: Eldritch Blast
  level: 0
  school: evocation
  classes: [warlock]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  rays: 1
  attack: ranged
  damage: 1d10 force
  higher: Two beams at level 5, three at 11 and four at 17. Each is its own attack, on any creature in range.

- name: Enhance Ability
  level: 2
  school: transmutation
  classes: [bard, cleric, druid, sorcerer]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes
  text: |-
    One creature has advantage on checks with the ability that you pick:
    - Bear's Endurance: Con. It also has 2d6 temporary HP until the spell ends.
    - Bull's Strength: Str. It can also carry twice as much.
    - Cat's Grace: Dex. Falls of up to 20 ft. also do it no harm, unless it is incapacitated.
    - Eagle's Splendor: Cha.
    - Fox's Cunning: Int.
    - Owl's Wisdom: Wis.
  higher: One more creature for each slot level above 2nd.

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  concentration: yes
  targets: a creature or object that you see, not worn or carried
  save: { ability: con, fail: it grows or shrinks }
  text: |-
    Only the unwilling save. A creature's gear changes with it, and changes back if dropped.
    - Enlarge: one size up, twice as big each way (or as big as there is room for) and eight times as heavy. Advantage on Str checks and saves; its weapons deal 1d4 more.
    - Reduce: one size down, half as big each way and an eighth as heavy. Disadvantage on Str checks and saves; its weapons deal 1d4 less, but at least 1.

- name: Entangle
  level: 1
  school: conjuration
  classes: [druid]
  time: 1 action
  range: 90 ft.
  components: V, S
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 20 ft. square of ground as you cast
  save: { ability: str, conditions: restrained }
  text: The square is difficult terrain for the duration. Breaking free takes an action and a Str check against your spell DC.

- name: Enthrall
  level: 2
  school: enchantment
  classes: [bard, warlock]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  affects: all
  targets: any creatures that you see and that hear you
  save: { ability: wis, fail: disadvantage on Perception checks to notice anyone but you }
  text: Those that cannot be charmed are immune, and those your side is fighting save with advantage. It ends for one that stops hearing you, and for all if you are incapacitated or cannot speak.

- name: Etherealness
  level: 7
  school: transmutation
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 8 hours
  text: |-
    You enter the Border Ethereal, until the spell ends or you dismiss it as an action. It fails on the Ethereal Plane, and on planes that do not border it, such as the Outer Planes.
    - You move in any direction, at double cost up or down, ignoring objects and effects that are not ethereal.
    - You hear the plane you left, and see it in grey to 60 ft. Only ethereal creatures can affect you or be affected by you; others need magic or a special ability to notice or reach you.
    - You return wherever you then are. If a creature or solid object is there, you are shoved to the nearest empty space and take 2 force per foot moved.
  higher: Up to three willing creatures within 10 ft., counting you, for each slot level above 7th.

- name: Expeditious Retreat
  level: 1
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: 1 bonus action
  range: self
  components: V, S
  duration: 10 minutes
  concentration: yes
  text: You may Dash as you cast, and as a bonus action on each later turn.

- name: Eyebite
  level: 6
  school: necromancy
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: a creature that you see within 60 ft.
  save: { ability: wis, fail: it suffers the effect that you pick below }
  text: |-
    On each later turn, your action can target another, but never one that has saved against this casting.
    - Asleep: unconscious until damaged, or shaken awake with an action.
    - Panicked: frightened of you, it must Dash away each turn by the safest, shortest route, if it has one. Ends once it is 60 ft. or more away and cannot see you.
    - Sickened: disadvantage on attacks and ability checks. It saves again as each of its turns ends.
