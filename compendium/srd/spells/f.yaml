- name: Fabricate
  level: 4
  school: transmutation
  classes: [wizard]
  time: 10 minutes
  range: 120 ft.
  components: V, S
  duration: instant
  targets: raw materials that you see
  text: "Given enough, they become a finished object of the same stuff and quality: up to Large (a 10 ft. cube, or eight joined 5 ft. cubes), or Medium (one 5 ft. cube) if of metal, stone or other mineral. Fine work, such as armour, weapons, glass or jewellery, needs proficiency with that craft's tools. It cannot make or alter creatures or magic items."

- name: Faerie Fire
  level: 1
  school: evocation
  classes: [bard, druid]
  time: 1 action
  range: 60 ft.
  components: V
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 20 ft. cube as you cast
  save: { ability: dex, fail: outlined in light }
  text: Objects there are outlined with no save. Anything outlined gives dim light to 10 ft. and gains nothing from invisibility, and attackers who see it have advantage.

- name: Faithful Hound
  level: 4
  school: conjuration
  classes: [wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 8 hours
  targets: a foe within 5 ft. of your phantom hound
  attack: melee
  damage: 4d8 piercing
  text: The hound bites as each of your turns starts, and never leaves the empty space, in your sight, where you put it. Only you can see it, and nothing can harm it. It barks when a creature, Small or larger, comes within 30 ft. without saying your password. It sees the invisible and the ethereal, and illusions do not fool it. Ends if you go over 100 ft. from it, or dismiss it as an action.

- name: False Life
  level: 1
  school: necromancy
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  text: You have 1d4 + 4 temporary HP while the spell lasts.
  higher: 5 more for each slot level above 1st.

- name: Fear
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 30 ft. cone
  save: { ability: wis, conditions: frightened, fail: ", dropping what it holds" }
  text: While frightened, it must Dash away from you each turn by the safest route, if it has one. It saves again whenever it ends a turn with no line of sight to you.

- name: Feather Fall
  level: 1
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: 1 reaction, when you or a creature within 60 ft. falls
  range: 60 ft.
  components: V, M
  duration: 1 minute
  targets: up to five falling creatures
  text: Each sinks at 60 ft. a round. If it lands in time, it is unhurt and on its feet, and the spell ends for it.

- name: Feeblemind
  level: 8
  school: enchantment
  classes: [bard, druid, warlock, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: instant
  targets: a creature that you see
  damage: 4d6 psychic
  save: { ability: int, fail: its Int and Cha drop to 1 }
  text: On a failure it loses spellcasting, the use of magic items that need activating, and all language and meaningful communication, but still knows, follows and can protect its friends. It saves again every 30 days; {spell greater restoration}, {spell heal} or {spell wish} also cures it.

- name: Find Familiar
  level: 1
  school: conjuration
  classes: [wizard]
  ritual: yes
  time: 1 hour
  range: 10 ft.
  components: V, S, M
  material: charcoal, incense and herbs worth 10 gp, used up in a brass brazier
  duration: instant
  text: |-
    A celestial, fey or fiend (your choice) appears in an empty space and serves you, with the statistics of a {monster bat}, {monster cat}, {monster crab}, {monster frog} (or toad), {monster hawk}, {monster lizard}, {monster octopus}, {monster owl}, {monster poisonous snake}, {monster quipper}, {monster rat}, {monster raven}, {monster sea horse}, {monster spider} or {monster weasel}.
    - It always obeys, has its own initiative, and can take any action but an attack.
    - Within 100 ft., you talk by telepathy, and your action borrows its sight, hearing and special senses until your next turn starts, leaving your own body blind and deaf.
    - Within 100 ft., its reaction can deliver a touch spell as you cast it, using your attack bonus.
    - An action dismisses it for good, or to a pocket dimension; another recalls it from there to an empty space within 30 ft.
    - It vanishes at 0 HP. Casting again brings it back or changes its form: you never have two.

- name: Find Steed
  level: 2
  school: conjuration
  classes: [paladin]
  time: 10 minutes
  range: 30 ft.
  components: V, S
  duration: instant
  text: |-
    A loyal celestial, fey or fiend (your choice) appears in an empty space as your mount, with the statistics of a {monster warhorse}, {monster pony}, {monster camel}, {monster elk} or {monster mastiff}; for another animal, ask the oracle.
    - Its Int is at least 6, and it understands one of your languages. Within 1 mile you talk by telepathy.
    - While you ride it, a spell that you cast on yourself alone may affect it too.
    - It vanishes at 0 HP, or if dismissed with an action. Casting again brings the same steed back at full HP.
    - You can have only one. An action releases it from the bond, and it vanishes.

- name: Find the Path
  level: 6
  school: divination
  classes: [bard, cleric, druid]
  time: 1 minute
  range: self
  components: V, S, M
  material: divining tools worth 100 gp, and an object from the destination
  duration: 1 day
  concentration: yes
  text: Name one fixed, specific place that you know well on this plane; anything else fails. While on its plane, you know its distance and direction, and at every fork which way is shortest, though not which is safest.

- name: Find Traps
  level: 2
  school: divination
  classes: [cleric, druid, ranger]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  text: You learn whether any trap in range lies in your line of sight, and roughly what danger it poses, but not where it is. A trap is anything built or cast to spring something harmful or unwanted, such as a pit, {spell alarm} or {spell glyph of warding}. Natural hazards and weak floors do not count.

- name: Finger of Death
  level: 7
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  targets: a creature that you see
  save: { ability: con, damage: 7d8 + 30 necrotic, half: yes }
  text: "If it kills a humanoid, the body gets up as your next turn starts: a {monster zombie} that obeys your spoken orders for ever."

- name: Fire Bolt
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  targets: a creature or object
  attack: ranged
  damage: 1d10 fire
  text: A hit lights an object that burns and is not worn or carried.
  grows: 1d10

- name: Fire Shield
  level: 4
  school: evocation
  classes: [wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 10 minutes
  text: |-
    You give bright light to 10 ft., and dim for 10 ft. more. An action dismisses it. Choose one:
    - Warm: you resist cold, and any creature within 5 ft. that hits you with a melee attack takes 2d8 fire.
    - Chill: you resist fire, and such an attacker takes 2d8 cold.

- name: Fire Storm
  level: 7
  school: evocation
  classes: [cleric, druid, sorcerer]
  time: 1 action
  range: 150 ft.
  components: V, S
  duration: instant
  affects: all
  targets: all in up to ten 10 ft. cubes, each sharing a face with another
  save: { ability: dex, damage: 7d10 fire, half: yes }
  text: Damages objects, and lights whatever burns and is not worn or carried. You may spare plant life.

- name: Fireball
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a 20 ft. radius
  save: { ability: dex, damage: 8d6 fire, half: yes }
  text: Spreads round corners, and lights whatever burns and is not worn or carried.
  grows: 1d6

- name: Flame Blade
  level: 2
  school: evocation
  classes: [druid]
  time: 1 bonus action
  range: self
  components: V, S, M
  duration: 10 minutes
  again: yes
  concentration: yes
  attack: melee
  damage: 3d6 fire
  text: Each attack takes your action. The blade needs a free hand, and gives bright light to 10 ft. and dim for 10 ft. more. It vanishes if you let go; a bonus action brings it back.
  higher: 1d6 more for every two slot levels above 2nd.

- name: Flame Strike
  level: 5
  school: evocation
  classes: [cleric]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a cylinder 10 ft. in radius and 40 ft. high
  save: { ability: dex, damage: [4d6 fire, 4d6 radiant], half: yes }
  grows: 1d6
  higher: The added dice are fire or radiant, your choice.

- name: Flaming Sphere
  level: 2
  school: conjuration
  classes: [druid, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  again: yes
  concentration: yes
  targets: any creature that ends its turn within 5 ft. of the sphere, or is rammed by it
  save: { ability: dex, damage: 2d6 fire, half: yes }
  text: The sphere is 5 ft. across, and appears in an empty space. A bonus action rolls it up to 30 ft., over barriers up to 5 ft. high and pits up to 10 ft. wide; ramming a creature stops it for the turn. It lights whatever burns and is not worn or carried, and gives bright light to 20 ft. and dim for 20 ft. more.
  grows: 1d6

- name: Flesh to Stone
  level: 6
  school: transmutation
  classes: [warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  concentration: yes
  targets: a creature of flesh that you see
  save: { ability: con, conditions: restrained }
  text: Once restrained, it saves again as each of its turns ends, until it has three of either result, in any order. Three successes end the spell. Three failures leave it petrified for the duration or, if you concentrate for the whole minute, until that is removed. If the statue is broken, the creature bears the same injuries on turning back.

- name: Floating Disk
  level: 1
  school: conjuration
  classes: [wizard]
  ritual: yes
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  text: A level disk, 3 ft. across and 1 inch thick, floats 3 ft. up in an empty space that you see, and bears 500 lb. It moves only to keep within 20 ft. of you, and manages rough ground, slopes and stairs, but no rise or drop of 10 ft. or more. The spell ends, spilling the load, if it is overloaded or you get over 100 ft. from it.

- name: Fly
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  targets: a willing creature
  text: It can fly at 60 ft. If aloft when the spell ends, it falls unless it has another way to stay up.
  higher: One more creature for each slot level above 3rd.

- name: Fog Cloud
  level: 1
  school: conjuration
  classes: [druid, ranger, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  targets: 20 ft. radius
  text: The fog heavily obscures and spreads round corners. A wind of 10 miles an hour or more clears it.
  higher: 20 ft. more radius for each slot level above 1st.

- name: Forbiddance
  level: 6
  school: abjuration
  classes: [cleric]
  ritual: yes
  time: 10 minutes
  range: touch
  components: V, S, M
  material: holy water, rare incense and powdered ruby worth 1,000 gp, used up only when made lasting
  duration: 1 day
  targets: up to 40,000 square feet of floor, to 30 ft. high
  text: |-
    Nothing can get in by teleport, portal or travel through another plane. The area cannot overlap another casting's.
    - Pick any of undead, fiends, fey, elementals and celestials, and either radiant or necrotic. Such a creature takes 5d10 of it on starting its turn there, or first entering on a turn.
    - A password, if you set one, prevents the damage for anyone who says it on entering.
    - Cast in one place daily for 30 days, it lasts until dispelled.

- name: Forcecage
  level: 7
  school: evocation
  classes: [bard, warlock, wizard]
  time: 1 action
  range: 100 ft.
  components: V, S, M
  material: ruby dust worth 1,500 gp
  duration: 1 hour
  text: |-
    A fixed, invisible cube traps creatures wholly inside it, and pushes out any that are partly in or too big. Choose one:
    - Cage: up to 20 ft. a side, with half-inch bars and half-inch gaps.
    - Box: up to 10 ft. a side, stopping all matter and spells both ways.
    There is no nonmagical or ethereal way out. To leave by teleport or planar travel, a prisoner must pass a Cha save, or that magic is wasted. The prison is proof against {spell dispel magic}.

- name: Foresight
  level: 9
  school: divination
  classes: [bard, druid, warlock, wizard]
  time: 1 minute
  range: touch
  components: V, S, M
  duration: 8 hours
  targets: a willing creature
  text: It is never surprised, its attacks, checks and saves have advantage, and attacks against it have disadvantage. Ends if you cast it again.

- name: Freedom of Movement
  level: 4
  school: abjuration
  classes: [bard, cleric, druid, ranger]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  targets: a willing creature
  text: It ignores difficult terrain, and moves and attacks underwater with no penalty. Magic cannot lower its speed or leave it paralyzed or restrained. For 5 ft. of movement it slips any nonmagical bond or grapple.

- name: Freezing Sphere
  level: 6
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 300 ft.
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a 60 ft. radius
  save: { ability: con, damage: 10d6 cold, half: yes }
  text: |-
    Water or watery liquid that it strikes (not a creature) freezes 6 inches deep over a 30 ft. square for 1 minute. Swimmers at the surface are stuck until they use an action and pass a Str check against your spell DC.
    You may keep the globe in hand instead. You or anyone you give it to can throw it 40 ft. or sling it to normal range, to burst on impact, or set it down. It bursts by itself after 1 minute.
  grows: 1d6
