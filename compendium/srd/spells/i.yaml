- name: Ice Storm
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 300 ft.
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a cylinder of 20 ft. radius, 40 ft. high
  save: { ability: dex, damage: [2d8 bludgeoning, 4d6 cold], half: yes }
  text: The ground there is difficult terrain until your next turn ends.
  higher: 1d8 more bludgeoning for each slot level above 4th.

- name: Identify
  level: 1
  school: divination
  classes: [bard, wizard]
  ritual: yes
  time: 1 minute
  range: touch
  components: V, S, M
  material: a pearl worth 100 gp
  duration: instant
  text: |-
    Keep touching the target while you cast.
    - An object: learn its magical properties and their use, any need for attunement, its charges, the spells on it, and the spell that made it, if one did.
    - A creature: learn the spells on it.

- name: Illusory Script
  level: 1
  school: illusion
  classes: [bard, warlock, wizard]
  ritual: yes
  time: 1 minute
  range: touch
  components: S, M
  material: lead-based ink worth 10 gp, used up
  duration: 10 days
  text: You write something that only you, those you name as you cast, and creatures with truesight can read. Others see either an unreadable script or a different message, in another hand and any language that you know. Dispelling it erases the true writing too.

- name: Imprisonment
  level: 9
  school: abjuration
  classes: [warlock, wizard]
  time: 1 minute
  range: 30 ft.
  components: V, S, M
  material: a likeness of the target, and the prison's own component, worth 500 gp for each of its Hit Dice
  duration: until dispelled
  targets: a creature that you see
  save: { ability: wis, fail: imprisoned }
  text: |-
    A success makes it immune to your later castings. A prisoner needs no air, food or drink, does not age, and is hidden from divination spells. Pick the prison:
    - Burial (a mithral orb): deep underground in a tight sphere of force that nothing crosses, even by teleporting or planar travel.
    - Chaining (a chain of precious metal): restrained, and nothing can move it.
    - Hedged Prison (a jade model): in a tiny demiplane of your design, proof against teleporting and planar travel.
    - Minimus Containment (a large clear gem): 1 inch tall inside the gem, which cannot be cut or broken. Only light crosses; teleporting and planar travel fail.
    - Slumber (rare herbs): asleep past all waking.
    As you cast, you may set a term for release. It must be reasonable and able to happen (ask the oracle), and rest on name, identity, deity or something observable, never level, class or HP. {spell dispel magic | Dispel magic} works only at 9th level, cast on the prison or its component. Reusing a component frees its last prisoner.

- name: Incendiary Cloud
  level: 8
  school: conjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S
  duration: 1 minute
  affects: all
  again: yes
  concentration: yes
  targets: all in a 20 ft. radius
  save: { ability: dex, damage: 10d8 fire, half: yes }
  text: Save when it appears, on first entering it in a turn, and on ending a turn inside. It spreads round corners and heavily obscures. As each of your turns starts it drifts 10 ft. straight away from you, on a heading that you pick. Wind of 10 mph or more ends it.

- name: Inflict Wounds
  level: 1
  school: necromancy
  classes: [cleric]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  attack: melee
  damage: 3d10 necrotic
  grows: 1d10

- name: Insect Plague
  level: 5
  school: conjuration
  classes: [cleric, druid, sorcerer]
  time: 1 action
  range: 300 ft.
  components: V, S, M
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: all in a 20 ft. radius
  save: { ability: con, damage: 4d10 piercing, half: yes }
  text: Save when it appears, on first entering it in a turn, and on ending a turn inside. The swarm spreads round corners, lightly obscures and is difficult terrain.
  grows: 1d10

- name: Instant Summons
  level: 6
  school: conjuration
  classes: [wizard]
  ritual: yes
  time: 1 minute
  range: touch
  components: V, S, M
  material: a sapphire worth 1,000 gp, a different one for each casting
  duration: until dispelled
  targets: an object of up to 10 lb. and 6 ft.
  text: "It is invisibly marked. Later, as an action, name it and crush the sapphire: it comes to your hand from any distance or plane, ending the spell. If someone else holds or carries it, it stays, and you learn who and roughly where. {spell dispel magic | Dispel magic} or the like on the sapphire breaks the link."

- name: Invisibility
  level: 2
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes
  conditions: invisible
  text: One creature vanishes, with its gear while worn or carried. Ends for a creature once it attacks or casts a spell.
  higher: One more creature for each slot level above 2nd.

- name: Irresistible Dance
  level: 6
  school: enchantment
  classes: [bard, wizard]
  time: 1 action
  range: 30 ft.
  components: V
  duration: 1 minute
  concentration: yes
  targets: a creature that you see, unless immune to being charmed
  text: With no first save, it spends all its movement dancing on the spot. It has disadvantage on attacks and Dex saves, and attacks on it have advantage. It may spend an action on a Wis save to end the spell.
