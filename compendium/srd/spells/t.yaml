- name: Telekinesis
  level: 5
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 10 minutes
  concentration: yes
  text: |-
    As you cast, and with an action each round, grip one thing that you see; a new target frees the last. You move it up to 30 ft. in any direction, within range. A contest is your spellcasting ability check against a Str check.
    - A creature, Huge or smaller: win a contest to move it and hold it restrained, even in mid-air, until your next turn ends. Contest again to keep hold.
    - An object of up to 1,000 lb.: no roll, unless it is worn or carried, when you must win a contest with its bearer. You can do fine work, such as using a simple tool, opening a door or pouring a vial.

- name: Telepathic Bond
  level: 5
  school: divination
  classes: [wizard]
  ritual: yes
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  targets: up to eight willing creatures, with Int 3 or more
  text: They can all talk mind to mind, with no shared language, at any distance on one plane.

- name: Teleport
  level: 7
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 10 ft.
  components: V
  duration: instant
  text: |-
    Send yourself and up to eight willing creatures that you see, or else one object that you see, to a place known to you on this plane. The object must fit a 10 ft. cube, and not be held by anyone unwilling. A permanent circle whose sigils you know is always on target, as is a place from which you hold something taken in the last six months. Otherwise roll below.
    - Off target: you miss by 1d10 × 1d10 per cent of the journey. Roll 1d8 for the direction: 1 is north, and so on clockwise.
    - Similar area: somewhere alike in look or purpose, usually the nearest, but perhaps anywhere on the plane.
    - Mishap: 3d10 force to each traveller or the object, and roll again, as often as it recurs.
  tables:
    - title: Very familiar, being often visited, studied or in sight
      dice: 1d100
      rows: { 1-5: Mishap, 6-13: Similar area, 14-24: Off target, 25-100: On target }
    - title: Seen casually, more than once
      dice: 1d100
      rows: { 1-33: Mishap, 34-43: Similar area, 44-53: Off target, 54-100: On target }
    - title: Viewed once, even by magic, or only described
      dice: 1d100
      rows: { 1-43: Mishap, 44-53: Similar area, 54-73: Off target, 74-100: On target }
    - title: A place that does not exist
      dice: 1d100
      rows: { 1-50: Mishap, 51-100: Similar area }

- name: Teleportation Circle
  level: 5
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: 1 minute
  range: 10 ft.
  components: V, M
  material: gem-laced chalks and inks worth 50 gp, used up
  duration: 1 round
  text: "Draw a circle 10 ft. across. Until your next turn ends, whoever steps in arrives at a permanent circle on this plane whose sigils you know: within 5 ft. of it, or in the nearest free space. Great temples and guilds often keep one. You start with the sigils of two on the Material Plane (ask the oracle where), and learn another with 1 minute's study. Casting in one place daily for a year makes a permanent circle; you need not travel each time."

- name: Thaumaturgy
  level: 0
  school: transmutation
  classes: [cleric]
  time: 1 action
  range: 30 ft.
  components: V
  duration: up to 1 minute
  text: |-
    Work one wonder:
    - Triple the loudness of your voice, for 1 minute.
    - Make flames waver, flare, sink or take another colour, for 1 minute.
    - Shake the ground harmlessly, for 1 minute.
    - Change how your eyes look, for 1 minute.
    - Make one brief sound, from any point in range.
    - Fling an unlocked door or window open or shut.
    Up to three lasting wonders can run at once. An action ends one.

- name: Thunderwave
  level: 1
  school: evocation
  classes: [bard, druid, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: instant
  affects: all
  targets: all in a 15 ft. cube out from you
  save: { ability: con, damage: 2d8 thunder, half: yes, fail: pushed 10 ft. away }
  text: Loose objects wholly inside are pushed as far. The boom carries 300 ft.
  grows: 1d8

- name: Time Stop
  level: 9
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V
  duration: instant
  text: Take 1d4 + 1 turns running, while everyone else is frozen. It ends early if anything that you do or create affects another creature or what it wears or carries, or if you go over 1,000 ft. from where you cast.

- name: Tiny Hut
  level: 3
  school: evocation
  classes: [bard, wizard]
  ritual: yes
  time: 1 minute
  range: self
  components: V, S, M
  duration: 8 hours
  text: A fixed dome of 10 ft. radius covers you and up to nine Medium or smaller creatures; the spell fails with more, or any larger. Creatures and objects inside as you cast come and go freely. No others can pass, and no magic crosses. Within, it is dry, comfortable, and dim or dark as you wish. You can see out, but from outside it is a solid colour. Ends if you leave.

- name: Tongues
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, M
  duration: 1 hour
  text: One creature understands all spoken languages, and is understood by any hearer that has a language.

- name: Transport via Plants
  level: 6
  school: conjuration
  classes: [druid]
  time: 1 action
  range: 10 ft.
  components: V, S
  duration: 1 round
  targets: an inanimate plant, Large or larger
  text: Any creature may spend 5 ft. of movement to step into it and out of another plant, anywhere on this plane, that you have seen or touched.

- name: Tree Stride
  level: 5
  school: conjuration
  classes: [druid, ranger]
  time: 1 action
  range: self
  components: V, S
  duration: 1 minute
  concentration: yes
  text: Once a round, spend 5 ft. of movement to enter a living tree at least your size. You sense every tree of its kind within 500 ft., and for 5 ft. more may step out within 5 ft. of it or of any of those that is alive and as big. With no movement left, you come out by the tree that you entered. You cannot end a turn inside.

- name: True Polymorph
  level: 9
  school: transmutation
  classes: [bard, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a creature or nonmagical object that you see
  save: { ability: wis, fail: transformed }
  text: |-
    Only an unwilling creature saves. Shapechangers and those at 0 HP are immune. The change ends at 0 HP or death; concentrate for the whole hour, and it otherwise lasts until dispelled.
    - Creature to creature: any kind with a CR up to its own CR or, lacking one, its level. It takes all the new statistics, mind and HP included, keeping its alignment and personality. It can speak, cast and act only as that body allows; its gear melds in and does nothing. On changing back it has its old HP, less any damage left over, and stays conscious if any remain.
    - Object to creature: the object must not be worn or carried by another. The creature is no bigger, of CR 9 or less, friendly to your party, and acts on your turn as you direct. Once the change is lasting you lose control, and its goodwill depends on how you treated it.
    - Creature to object: no bigger than it was, gear included. It has the object's statistics, and remembers nothing of that time.

- name: True Resurrection
  level: 9
  school: necromancy
  classes: [cleric, druid]
  time: 1 hour
  range: touch
  components: V, S, M
  material: holy water, and diamonds worth 25,000 gp, used up
  duration: instant
  targets: a creature dead up to 200 years, not of old age
  text: It lives again, whole and with full HP, if its soul is free and willing, rid of all poisons, diseases and curses. One that was undead returns as it was in life. If no body remains, say its name, and it appears in a new one within 10 ft.

- name: True Seeing
  level: 6
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: eye ointment worth 25 gp, used up
  duration: 1 hour
  targets: a willing creature
  text: Out to 120 ft. it has truesight, spots magically hidden doors, and sees the Ethereal Plane.

- name: True Strike
  level: 0
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: S
  duration: 1 round
  concentration: yes
  text: Point at a target. If the spell lasts until your next turn, your first attack on it that turn has advantage.
