- name: Mage Armor
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 8 hours
  ac_bonus: 3
  targets: a willing creature in no armour
  text: Its base AC is 13 + its Dex modifier. Ends if it puts armour on, or you dismiss it (an action).

- name: Mage Hand
  level: 0
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 1 minute
  text: A ghostly hand appears. With an action, move it up to 30 ft. and have it handle an object, open something unlocked, stow or fetch from an open container, or pour a vial. It lifts up to 10 lb., and makes no attacks and activates no magic items. Ends if it is over 30 ft. from you, you recast it, or you dismiss it (an action).

- name: Magic Circle
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: 1 minute
  range: 10 ft.
  components: V, S, M
  material: holy water, or powdered silver and iron, worth 100 gp, used up
  duration: 1 hour
  targets: a cylinder of 10 ft. radius, 20 ft. high, on ground that you see
  text: |-
    Pick any of celestials, elementals, fey, fiends and undead. They:
    - cannot choose to enter without magic, and need a Cha save to get in by teleporting or planar travel
    - attack those inside with disadvantage
    - cannot charm, frighten or possess those inside
    You may cast it reversed, to keep them in and guard those outside.
  higher: 1 hour longer for each slot level above 3rd.

- name: Magic Jar
  level: 6
  school: necromancy
  classes: [wizard]
  time: 1 minute
  range: self
  components: V, S, M
  material: an ornamental container worth 500 gp
  duration: until dispelled
  text: |-
    Your soul moves into the container, leaving your body senseless. You perceive from there, with no movement or reactions. Your one action is to reach up to 100 ft.: back to your living body, ending the spell, or into a humanoid that you see.
    - Possessing: it makes a Cha save. A success bars you from it for 24 hours. On a failure you take its body, and its soul sits in the container, aware but unable to move or act. {spell protection from evil and good | Protection from evil and good} prevents this, as does {spell magic circle}.
    - In a host: use its statistics but not its class features. Keep your own class features, alignment, Int, Wis and Cha. An action returns you to the container, if within 100 ft., and the host's soul to its body.
    - If the host body dies: so does its owner. You die too, unless the container is within 100 ft. and you make a Cha save against your own DC to return to it.
    - If the container breaks or the spell ends: you return to your body if it is alive and within 100 ft., and otherwise die. So does another soul that is in the container when it breaks. The spell's end destroys the container.

- name: Magic Missile
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  rays: 3
  targets: three darts, each at a creature that you see
  damage: 1d4 + 1 force
  text: That is for each dart. They never miss and all land at once, on one target or several.
  higher: One more dart for each slot level above 1st.

- name: Magic Mouth
  level: 2
  school: illusion
  classes: [bard, wizard]
  ritual: yes
  time: 1 minute
  range: 30 ft.
  components: V, S, M
  material: honeycomb, and jade dust worth 10 gp, used up
  duration: until dispelled
  targets: an object that you see, which no one else wears or carries
  text: Give it up to 25 words, spread over up to 10 minutes, and a trigger that can be seen or heard within 30 ft. of it. On the trigger a mouth appears and says them in your voice, as loudly as you did. Decide as you cast whether it speaks once or every time.

- name: Magic Weapon
  level: 2
  school: transmutation
  classes: [paladin, wizard]
  time: 1 bonus action
  range: touch
  components: V, S
  duration: 1 hour
  concentration: yes
  text: A nonmagical weapon becomes magical, with +1 on attacks and damage.
  higher: "+2 from 4th level, and +3 from 6th."

- name: Magnificent Mansion
  level: 7
  school: conjuration
  classes: [bard, wizard]
  time: 1 minute
  range: 300 ft.
  components: V, S, M
  material: a tiny ivory door, a piece of marble and a silver spoon, worth 5 gp each
  duration: 24 hours
  text: |-
    A door 5 ft. by 10 ft. leads to a warm extradimensional house of up to fifty 10 ft. cubes, laid out and furnished as you like. It admits you and those you name as you cast. From within 30 ft. you can open it or shut it; shut, it is invisible.
    Inside are a banquet for 100, and 100 ghostly servants who obey you in any ordinary chore but cannot leave or do harm. Anything that the spell made turns to smoke outside. At the end, occupants are put out beside the door.

- name: Major Image
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: An illusion of up to a 20 ft. cube appears at a spot that you see, with sound, smell and temperature, none strong enough to harm, deafen or sicken. While in range, an action moves it anywhere in range, lifelike; it can change its sounds and even converse. Things pass through it, which gives it away. So does an action and an Investigation check against your DC. It is faint and see-through to whoever knows.
  higher: From 6th level it lasts until dispelled, with no concentration.

- name: Mass Cure Wounds
  level: 5
  school: evocation
  classes: [bard, cleric, druid]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  affects: 6
  spares: [undead, construct]
  targets: up to six creatures in a 30 ft. radius
  heals: 3d8
  adds_modifier: yes
  text: Does nothing for undead or constructs.
  grows: 1d8

- name: Mass Heal
  level: 9
  school: evocation
  classes: [cleric]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  affects: all
  targets: any creatures that you see
  heals: 700
  text: Share that total among them as you like. Each one healed is cured of blindness, deafness and all diseases. Does nothing for undead or constructs.

- name: Mass Healing Word
  level: 3
  school: evocation
  classes: [cleric]
  time: 1 bonus action
  range: 60 ft.
  components: V
  duration: instant
  affects: 6
  spares: [undead, construct]
  targets: up to six creatures that you see
  heals: 1d4
  adds_modifier: yes
  text: Does nothing for undead or constructs.
  grows: 1d4

- name: Mass Suggestion
  level: 6
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, M
  duration: 24 hours
  affects: 12
  targets: up to twelve creatures that you see, who hear and understand you
  save: { ability: wis, fail: each does its best to follow your suggestion }
  text: Put it in a sentence or two that sound reasonable; plain self-harm voids the spell. It may wait on a trigger, which must come before the spell ends. A creature is freed when the task is done, or when you or a companion damage it. Fails on those immune to being charmed.
  higher: Lasts 10 days at 7th, 30 days at 8th, and a year and a day at 9th.

- name: Maze
  level: 8
  school: conjuration
  classes: [wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 10 minutes
  concentration: yes
  targets: a creature that you see
  text: With no save, it is sent to a labyrinth on a demiplane. It may spend an action on a DC 20 Int check to get out and end the spell; a {monster minotaur} or goristro always succeeds. At the end it returns to its space, or the nearest free one.

- name: Meld into Stone
  level: 3
  school: transmutation
  classes: [cleric, druid]
  ritual: yes
  time: 1 action
  range: touch
  components: V, S
  duration: 8 hours
  text: |-
    You walk, gear and all, into stone big enough to hold you, beyond any nonmagical sense. Inside you cannot see out or move, and have disadvantage on Perception checks to hear, but can track time and cast spells on yourself. Walking out where you came in ends the spell.
    Slight damage to the stone is harmless. If it is broken or reshaped so that you no longer fit, take 6d6 bludgeoning; if wholly destroyed or transmuted, 50 bludgeoning. Either way you land prone in the free space nearest your way in.

- name: Mending
  level: 0
  school: transmutation
  classes: [bard, cleric, druid, sorcerer, wizard]
  time: 1 minute
  range: touch
  components: V, S, M
  duration: instant
  text: Repairs, without a trace, one break or tear in an object, up to 1 ft. across. Works on a magic item or construct, but brings back no lost magic.

- name: Message
  level: 0
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 round
  text: You whisper to one creature and it may whisper back; no one else hears. The words go round corners and through gaps, and through solid things if you know the creature and know that it is there. Stopped by magical silence, a sheet of lead, 1 inch of other metal, 1 ft. of stone or 3 ft. of wood.

- name: Meteor Swarm
  level: 9
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 1 mile
  components: V, S
  duration: instant
  affects: all
  targets: all within 40 ft. of any of four points that you see
  save: { ability: dex, damage: [20d6 fire, 20d6 bludgeoning], half: yes }
  text: Overlapping blasts hit a creature once. They spread round corners, damage objects, and light whatever burns and is not worn or carried.

- name: Mind Blank
  level: 8
  school: abjuration
  classes: [bard, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: 24 hours
  targets: a willing creature
  text: It is immune to psychic damage, being charmed, divination spells, and any reading of its thoughts or feelings. Not even {spell wish} or its equal can touch its mind or learn about it.

- name: Minor Illusion
  level: 0
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: S, M
  duration: 1 minute
  text: |-
    Make one of these:
    - A sound: any, from a whisper to a scream, steady or at intervals.
    - An image of an object: up to a 5 ft. cube, with no sound, light or smell. Things pass through it, which gives it away.
    An action and an Investigation check against your DC expose either, and it is faint to whoever knows. Ends if you recast it or dismiss it (an action).

- name: Mirage Arcane
  level: 7
  school: illusion
  classes: [bard, druid, wizard]
  time: 10 minutes
  range: sight
  components: V, S
  duration: 10 days
  targets: up to 1 mile square
  text: The land seems other terrain to sight, hearing, smell and touch, though its general shape stays. You may alter or add buildings, but not hide, disguise or add creatures. It can make or remove difficult terrain and otherwise hinder movement. Pieces taken out of the area vanish. Truesight shows the real ground, but the illusion stays solid even then.

- name: Mirror Image
  level: 2
  school: illusion
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 minute
  text: "Three doubles share your space. For each attack aimed at you, roll a d20: it goes to a double on 6 or more with three left, 8 or more with two, and 11 or more with one. A double has AC 10 + your Dex modifier; a hit destroys it, and nothing else affects it. Useless against a foe that cannot see, relies on another sense such as blindsight, or sees through illusions. Ends with the last double, or if you dismiss it (an action)."

- name: Mislead
  level: 5
  school: illusion
  classes: [bard, wizard]
  time: 1 action
  range: self
  components: S
  duration: 1 hour
  affects: self
  concentration: yes
  targets: you
  conditions: invisible
  text: An illusory double takes your place, and stays even after you lose the invisibility by attacking or casting. An action moves it up to twice your speed and has it speak and act as you like. A bonus action swaps between its sight and hearing and yours; while using its senses you are blinded and deafened where you stand.

- name: Misty Step
  level: 2
  school: conjuration
  classes: [sorcerer, warlock, wizard]
  time: 1 bonus action
  range: self
  components: V
  duration: instant
  text: Teleport to a free space that you see within 30 ft.

- name: Modify Memory
  level: 5
  school: enchantment
  classes: [bard, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: a creature that you see
  save: { ability: wis, conditions: [charmed, incapacitated] }
  text: |-
    It saves with advantage if you are fighting it. While charmed it notices nothing but your voice. Take one event of up to 10 minutes from the last 24 hours, and erase, sharpen, alter or invent its memory of it, describing this in a language that it understands. The change sets when the spell ends, if you have finished.
    Damage, or another spell aimed at it, ends this with nothing changed. A memory against its nature may not sway it, and an absurd one is shrugged off (ask the oracle). {spell remove curse | Remove curse} or {spell greater restoration} brings back the truth.
  higher: Reaches back 7 days at 6th, 30 days at 7th, 1 year at 8th, and without limit at 9th.

- name: Moonbeam
  level: 2
  school: evocation
  classes: [druid]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  again: yes
  concentration: yes
  targets: a cylinder of 5 ft. radius, 40 ft. high
  save: { ability: con, damage: 2d10 radiant, half: yes }
  text: Save on first entering it in a turn, and on starting a turn inside. The beam is dim light. A shapechanger saves with disadvantage, and on a failure is forced into its true form until it leaves the light. On later turns, an action moves the beam up to 60 ft.
  grows: 1d10

- name: Move Earth
  level: 6
  school: transmutation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 2 hours
  concentration: yes
  targets: dirt, sand or clay in up to a 40 ft. square
  text: "Over 10 minutes, raise, lower, trench or heap it by up to half the area's longest side. After each 10 minutes you may pick a new area. It is normally too slow to trap or hurt anyone. Stone cannot be shaped: rocks, buildings and plants ride along, and an undermined building may fall."
