- name: Legend Lore
  level: 5
  school: divination
  classes: [bard, cleric, wizard]
  time: 10 minutes
  range: self
  components: V, S, M
  material: incense worth 250 gp, used up, and four ivory strips worth 50 gp each
  duration: instant
  text: You get a short account of the lore, forgotten and secret included, of a person, place or object that you name or describe. It is true but may be riddling, and the more you already know, the more exact it is. A subject that is not legendary yields nothing.

- name: Lesser Restoration
  level: 2
  school: abjuration
  classes: [bard, cleric, druid, paladin, ranger]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  text: "Rids a creature of one disease, or of one of these: blinded, deafened, paralyzed, poisoned."

- name: Levitate
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  targets: a creature or loose object that you see, of up to 500 lb.
  save: { ability: con, fail: lifted up to 20 ft. and held there }
  text: "Only the unwilling save. It moves only by pushing or pulling on something fixed, as if climbing. On your turn you may raise or lower it up to 20 ft., within range: part of your move for yourself, an action for anything else. It drifts safely down at the end."

- name: Light
  level: 0
  school: evocation
  classes: [bard, cleric, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, M
  duration: 1 hour
  targets: an object no more than 10 ft. across
  text: It gives bright light for 20 ft. and dim for 20 ft. more, in any colour, unless covered. A foe holding or wearing it avoids this with a Dex save. Ends if you recast it or dismiss it (an action).

- name: Lightning Bolt
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a 100 ft. line, 5 ft. wide
  save: { ability: dex, damage: 8d6 lightning, half: yes }
  text: Lights whatever burns and is not worn or carried.
  grows: 1d6

- name: Locate Animals or Plants
  level: 2
  school: divination
  classes: [bard, druid, ranger]
  ritual: yes
  time: 1 action
  range: self
  components: V, S, M
  duration: instant
  text: Name or describe a kind of beast or plant. If there is one within 5 miles, you learn which way the nearest is, and how far.

- name: Locate Creature
  level: 4
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes
  text: You sense which way a creature lies, and which way it is moving, while it is within 1,000 ft. Seek one that you know, or the nearest of a kind; you must once have seen it, or its kind, within 30 ft. Fails if it is in another form, as by {spell polymorph}, or if running water 10 ft. wide or more lies between you.

- name: Locate Object
  level: 2
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: You sense which way an object lies, and which way it is moving, while it is within 1,000 ft. Seek one that you have seen within 30 ft., or the nearest of a familiar kind. Any lead between you blocks it.

- name: Longstrider
  level: 1
  school: transmutation
  classes: [bard, druid, ranger, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  text: One creature gains 10 ft. of speed.
  higher: One more creature for each slot level above 1st.
