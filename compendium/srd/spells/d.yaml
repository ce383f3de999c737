- name: Dancing Lights
  level: 0
  school: evocation
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  concentration: yes
  text: Up to four floating, torch-sized lights, or one Medium figure made of all four, each give dim light to 10 ft. A bonus action moves them up to 60 ft. Each must stay within 20 ft. of another, and goes out if it leaves the range.

- name: Darkness
  level: 2
  school: evocation
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, M
  duration: 10 minutes
  concentration: yes
  targets: 15 ft. radius
  text: The dark spreads round corners, and defeats darkvision and nonmagical light. It dispels any spell of 2nd level or lower whose light it overlaps. Cast on an object that you hold, or that nobody wears or carries, it moves with the object, and an opaque cover shuts it off.

- name: Darkvision
  level: 2
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 8 hours
  targets: a willing creature
  text: It gains darkvision to 60 ft.

- name: Daylight
  level: 3
  school: evocation
  classes: [cleric, druid, paladin, ranger, sorcerer]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 hour
  targets: 60 ft. radius
  text: Bright light fills it, with dim light for 60 ft. more. It dispels any spell of 3rd level or lower whose darkness it overlaps. Cast on an object that you hold, or that nobody wears or carries, it moves with the object, and an opaque cover shuts it off.

- name: Death Ward
  level: 4
  school: abjuration
  classes: [cleric, paladin]
  time: 1 action
  range: touch
  components: V, S
  duration: 8 hours
  text: "Protects one creature once, and then ends: damage that would take it to 0 HP leaves it on 1, or an effect that would kill it outright without damage fails against it."

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 20 ft. radius of a bead that you place
  save: { ability: dex, damage: 12d6 fire, half: yes }
  text: |-
    The bead bursts when the spell ends, by your choice or lost concentration, and gains 1d6 each time your turn ends before then. The fire spreads round corners, damages objects, and lights whatever burns and is not worn or carried.
    A creature that touches the bead makes a Dex save. Failure sets it off; success lets the creature throw it up to 40 ft., to burst on hitting a creature or solid object.
  grows: 1d6

- name: Demiplane
  level: 8
  school: conjuration
  classes: [warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: S
  duration: 1 hour
  targets: a flat, solid surface that you see
  text: A door for Medium creatures opens on a bare room of wood or stone, 30 ft. each way. The room is new, one that you made before, or another caster's whose nature and contents you know. When the spell ends the door is gone from both sides, trapping whatever is within.

- name: Detect Evil and Good
  level: 1
  school: divination
  classes: [cleric, paladin]
  time: 1 action
  range: self
  components: V, S
  duration: 10 minutes
  concentration: yes
  text: Within 30 ft., you notice and locate undead, fiends, fey, elementals, celestials and aberrations, and any place or object magically consecrated or desecrated. Blocked by thin lead, 1 inch of common metal, 1 ft. of stone, or 3 ft. of earth or wood.

- name: Detect Magic
  level: 1
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
  ritual: yes
  time: 1 action
  range: self
  components: V, S
  duration: 10 minutes
  concentration: yes
  text: You know when there is magic within 30 ft. An action then shows which visible creatures and objects there bear it, and its school, if it has one. Blocked by thin lead, 1 inch of common metal, 1 ft. of stone, or 3 ft. of earth or wood.

- name: Detect Poison and Disease
  level: 1
  school: divination
  classes: [cleric, druid, paladin, ranger]
  ritual: yes
  time: 1 action
  range: self
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: Within 30 ft., you locate each poison, poisonous creature and disease, and know its kind. Blocked by thin lead, 1 inch of common metal, 1 ft. of stone, or 3 ft. of earth or wood.

- name: Detect Thoughts
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 minute
  concentration: yes
  text: |-
    Works only on creatures with Int 4 or more that speak a language. Read or search as you cast, and do any of these as an action after that:
    - Read: learn what is uppermost in the mind of a creature that you see within 30 ft. Questions put to it steer its thoughts.
    - Probe a mind that you are reading: it makes a Wis save, and success ends the spell. Failure shows its reasoning, its mood and one great worry, love or hate. Either way it notices, and until you turn to another mind it can use its action to contest Int checks with you, ending the spell on a win.
    - Search: sense minds within 30 ft., which you can then read unseen while they stay that near. Thin lead, 2 inches of other metal or 2 ft. of rock blocks this.

- name: Dimension Door
  level: 4
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 500 ft.
  components: V
  duration: instant
  text: Teleport to an exact spot that you see, picture, or give by distance and direction, with up to what you can carry. One willing creature within 5 ft. may come too, if no larger than you and within its carrying capacity. If the spot is occupied, nobody moves and each traveller takes 4d6 force.

- name: Disguise Self
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 hour
  text: You and all that you wear and carry look as you wish, up to 1 ft. taller or shorter and of any build, but with the same layout of limbs. Touch finds what is really there. Seeing through it takes an action and an Investigation check against your spell DC. An action dismisses it.

- name: Disintegrate
  level: 6
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: instant
  targets: a creature, object or thing of magical force that you see
  save: { ability: dex, damage: 10d6 + 40 force }
  text: "A creature left on 0 HP turns to dust with all its nonmagical gear, and only {spell true resurrection} or {spell wish} brings it back. A nonmagical object or thing of force gets no save: it is destroyed if Large or smaller, and otherwise loses a 10 ft. cube. Magic items are unharmed."
  grows: 3d6

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  classes: [cleric, paladin]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 minute
  concentration: yes
  text: |-
    Undead, fiends, fey, elementals and celestials attack you with disadvantage. As an action, you may use up the spell in one of two ways:
    - Break Enchantment: touch a creature to free it from being charmed, frightened or possessed by any of those.
    - Dismissal: make a melee spell attack on one of those in reach. If hit, it makes a Cha save or goes to its home plane, unless already there. Undead go to the Shadowfell, and fey to the Feywild.

- name: Dispel Magic
  level: 3
  school: abjuration
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  targets: a creature, an object or a magical effect
  text: Ends every spell on it up to 3rd level. To end each higher one, pass a spellcasting ability check against DC 10 + its level.
  higher: No check is needed for a spell up to the slot's level.

- name: Divination
  level: 4
  school: divination
  classes: [cleric]
  ritual: yes
  time: 1 action
  range: self
  components: V, S, M
  material: incense and an offering worth 25 gp together, used up
  duration: instant
  text: Put one question to a god or its servants about a goal, event or activity in the next 7 days, and ask the oracle. The reply is true, though it may be a phrase, riddle or omen, and ignores later changes, such as new spells or companions. Each earlier casting since your last long rest adds a 25% chance that it is random; roll for that when you act on it.

- name: Divine Favor
  level: 1
  school: evocation
  classes: [paladin]
  time: 1 bonus action
  range: self
  components: V, S
  duration: 1 minute
  adds_to: weapon
  affects: self
  concentration: yes
  targets: whatever you hit with a weapon attack
  damage: 1d4 radiant
  text: This adds to each hit's damage.

- name: Divine Word
  level: 7
  school: evocation
  classes: [cleric]
  time: 1 bonus action
  range: 30 ft.
  components: V
  duration: instant
  affects: all
  targets: any creatures that you see and that hear you
  save: { ability: cha, fail: it suffers as the table says }
  text: Whatever its HP, a fiend, fey, elemental or celestial that fails is also sent to its home plane, if away from it, and only {spell wish} lets it back here within 24 hours.
  tables:
    - title: By current HP
      rows:
        20 or fewer: Dies.
        21 to 30: Stunned, blinded and deafened for 1 hour.
        31 to 40: Blinded and deafened for 10 minutes.
        41 to 50: Deafened for 1 minute.

- name: Dominate Beast
  level: 4
  school: enchantment
  classes: [druid, sorcerer]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  types: beast
  concentration: yes
  targets: a beast that you see
  save: { ability: wis, conditions: charmed }
  text: |-
    It saves with advantage if your side is fighting it, and saves again whenever it takes damage.
    - While you are conscious and on its plane, it does its best to follow your simple telepathic orders (no action). With none left, it just protects itself.
    - Your action takes full control until your next turn ends: it does only what you choose. Making it use its reaction then costs yours too.
  higher: Up to 10 minutes at 5th, 1 hour at 6th, and 8 hours from 7th.

- name: Dominate Monster
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  targets: a creature that you see
  save: { ability: wis, conditions: charmed }
  text: |-
    It saves with advantage if your side is fighting it, and saves again whenever it takes damage.
    - While you are conscious and on its plane, it does its best to follow your simple telepathic orders (no action). With none left, it just protects itself.
    - Your action takes full control until your next turn ends: it does only what you choose. Making it use its reaction then costs yours too.
  higher: Up to 8 hours at 9th.

- name: Dominate Person
  level: 5
  school: enchantment
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  types: humanoid
  concentration: yes
  targets: a humanoid that you see
  save: { ability: wis, conditions: charmed }
  text: |-
    It saves with advantage if your side is fighting it, and saves again whenever it takes damage.
    - While you are conscious and on its plane, it does its best to follow your simple telepathic orders (no action). With none left, it just protects itself.
    - Your action takes full control until your next turn ends: it does only what you choose. Making it use its reaction then costs yours too.
  higher: Up to 10 minutes at 6th, 1 hour at 7th, and 8 hours from 8th.

- name: Dream
  level: 5
  school: illusion
  classes: [bard, warlock, wizard]
  time: 1 minute
  range: special
  components: V, S, M
  duration: 8 hours
  targets: a creature that you know, on your plane, of a kind that sleeps
  text: |-
    A messenger (you, or a willing creature that you touch) goes into a trance, aware but unable to move or take actions, and may end the spell at any time. If the target is awake, the messenger knows and may wait. While it sleeps, the messenger can talk with it and shape its dream, all of which it remembers.
    You may send a nightmare instead: after a message of ten words at most, the target makes a Wis save, with disadvantage if you have its hair, nail or other part. On a failure that rest does it no good, and it takes 3d6 psychic on waking.

- name: Druidcraft
  level: 0
  school: transmutation
  classes: [druid]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: instant
  text: |-
    Choose one:
    - A tiny sign, lasting 1 round, foretells the next 24 hours of weather here.
    - A bud, flower or seed pod opens.
    - A brief, harmless sight, sound, smell or breeze fills up to a 5 ft. cube.
    - A candle, torch or small campfire lights or goes out.
