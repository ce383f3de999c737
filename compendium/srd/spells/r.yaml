- name: Raise Dead
  level: 5
  school: necromancy
  classes: [bard, cleric, paladin]
  time: 1 hour
  range: touch
  components: V, S, M
  material: a diamond worth 500 gp, used up
  duration: instant
  targets: a creature dead up to 10 days, not undead
  text: It lives again with 1 HP, if its soul is free and willing. Mortal wounds close, and poisons and nonmagical diseases go; curses, magical diseases and the like stay unless lifted first. Lost parts stay lost, and the spell fails without a vital one. It has −4 on attacks, saves and ability checks, easing by 1 with each long rest.

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  classes: [warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  concentration: yes
  attack: ranged
  text: On a hit, the target's Str-based weapon attacks deal half damage. It makes a Con save as each of its turns ends, to end the spell.

- name: Ray of Frost
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d8 cold
  text: A hit also takes 10 ft. off the target's speed until your next turn starts.
  grows: 1d8

- name: Regenerate
  level: 7
  school: transmutation
  classes: [bard, cleric, druid]
  time: 1 minute
  range: touch
  components: V, S, M
  duration: 1 hour
  targets: a creature
  heals: 4d8 + 15
  text: It then regains 1 HP as each of its turns starts (10 a minute). Severed parts grow back in 2 minutes, or rejoin at once if held to the stump.

- name: Reincarnate
  level: 5
  school: transmutation
  classes: [druid]
  time: 1 hour
  range: touch
  components: V, S, M
  material: rare oils and unguents worth 1,000 gp, used up
  duration: instant
  targets: a humanoid dead up to 10 days, or a piece of one
  text: If its soul is free and willing, it wakes in a new adult body. It keeps its memories and abilities, but swaps its racial traits for those of the new race. Roll for that, or choose.
  tables:
    - title: New race
      dice: 1d100
      rows:
        1-4: Dragonborn
        5-13: Hill dwarf
        14-21: Mountain dwarf
        22-25: Dark elf
        26-34: High elf
        35-42: Wood elf
        43-46: Forest gnome
        47-52: Rock gnome
        53-56: Half-elf
        57-60: Half-orc
        61-68: Lightfoot halfling
        69-76: Stout halfling
        77-96: Human
        97-100: Tiefling

- name: Remove Curse
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  text: Lifts every curse from one creature or object. A cursed magic item stays cursed, but its owner's attunement breaks, so it can be put aside.

- name: Resilient Sphere
  level: 4
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  concentration: yes
  targets: a creature or object, Large or smaller
  save: { ability: dex, fail: sealed in a weightless globe }
  text: Only the unwilling save. No object, energy, spell or damage crosses either way, though there is air to breathe. The occupant may spend an action to roll it at half speed, and others can carry it. It takes no damage, but {spell disintegrate} destroys it, sparing what is inside.

- name: Resistance
  level: 0
  school: abjuration
  classes: [cleric, druid]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 minute
  concentration: yes
  targets: a willing creature
  text: It may add 1d4 to one save, before or after rolling, which ends the spell.

- name: Resurrection
  level: 7
  school: necromancy
  classes: [bard, cleric]
  time: 1 hour
  range: touch
  components: V, S, M
  material: a diamond worth 1,000 gp, used up
  duration: instant
  targets: a creature dead up to 100 years, not of old age, and not undead
  text: |-
    It lives again, whole and with full HP, if its soul is free and willing. Poisons and ordinary diseases go; curses, magical diseases and the like stay unless lifted first. It has −4 on attacks, saves and ability checks, easing by 1 with each long rest.
    If it was dead a year or more, then until a long rest you cannot cast, and your attacks, saves and ability checks have disadvantage.

- name: Reverse Gravity
  level: 7
  school: transmutation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 100 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all that is not anchored in a cylinder of 50 ft. radius, 100 ft. high
  save: { ability: dex, fail: falls upwards }
  text: Only a creature with something fixed in reach gets the save. Hitting a ceiling or the like hurts as any fall does; otherwise things hang at the top. Everything drops when the spell ends.

- name: Revivify
  level: 3
  school: necromancy
  classes: [cleric, paladin]
  time: 1 action
  range: touch
  components: V, S, M
  material: diamonds worth 300 gp, used up
  duration: instant
  targets: a creature dead up to 1 minute, not of old age
  text: It lives again with 1 HP. Lost parts stay lost.

- name: Rope Trick
  level: 2
  school: transmutation
  classes: [wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  text: A rope of up to 60 ft. stands upright, with an invisible way at its top into an extradimensional space for eight Medium or smaller creatures. They can pull the rope in, and look out through a 3 ft. by 5 ft. window. No attack or spell passes either way. Everything falls out at the end.
