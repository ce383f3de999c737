- name: Pass without Trace
  level: 2
  school: abjuration
  classes: [druid, ranger]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes
  text: You and those you pick within 30 ft. have +10 on Stealth checks, leave no trail, and can be tracked only by magic.

- name: Passwall
  level: 5
  school: transmutation
  classes: [wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  targets: a wood, plaster or stone surface that you see
  text: A tunnel opens, up to 5 ft. wide, 8 ft. high and 20 ft. deep, without weakening anything. When it closes, whatever is inside is put out unharmed in the free space nearest that surface.

- name: Phantasmal Killer
  level: 4
  school: illusion
  classes: [wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: a creature that you see
  save: { ability: wis, conditions: frightened }
  text: "If frightened, it makes a Wis save as each of its turns ends: a failure deals 4d10 psychic, and a success ends the spell."
  higher: 1d10 more for each slot level above 4th.

- name: Phantom Steed
  level: 3
  school: illusion
  classes: [wizard]
  ritual: yes
  time: 1 minute
  range: 30 ft.
  components: V, S
  duration: 1 hour
  text: A Large, saddled mount appears for you or a rider that you pick. It is a {monster riding horse} with speed 100 ft., covering 10 miles an hour, or 13 at a fast pace. Its tack vanishes if taken over 10 ft. from it. Ends if it is damaged or you dismiss it (an action); the rider then has 1 minute to get off.

- name: Planar Ally
  level: 6
  school: conjuration
  classes: [cleric]
  time: 10 minutes
  range: 60 ft.
  components: V, S
  duration: instant
  text: |-
    A cosmic power known to you sends a celestial, elemental or fiend. You may ask for one by name (ask the oracle whether it comes). It owes you nothing: you must be able to talk with it, and strike a bargain in treasure, offerings or a quest.
    - Usual price: 100 gp a minute, 1,000 gp an hour, or 10,000 gp a day for up to 10 days.
    - Half for a safe task; half or free for one that suits its ideals; more for great danger. It seldom accepts a suicidal one.
    It goes home at once if there is no deal, or else when the task or term is over, reporting first if it can and should. While in your party it takes a full share of XP.

- name: Planar Binding
  level: 5
  school: abjuration
  classes: [bard, cleric, druid, wizard]
  time: 1 hour
  range: 60 ft.
  components: V, S, M
  material: a jewel worth 1,000 gp, used up
  duration: 24 hours
  targets: a celestial, elemental, fey or fiend in range throughout the casting
  save: { ability: cha, fail: it must serve you }
  text: A reversed {spell magic circle} is the usual way to hold it meanwhile. A spell that summoned or made it is stretched to last as long as this one. It does its best to obey the letter of your orders, twisting them if hostile. Done early, it comes to tell you or, if you are on another plane, waits where it was bound.
  higher: Lasts 10 days at 6th, 30 days at 7th, 180 days at 8th, and a year and a day at 9th.

- name: Plane Shift
  level: 7
  school: conjuration
  classes: [cleric, druid, sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: a forked metal rod worth 250 gp, attuned to the plane
  duration: instant
  targets: an unwilling creature
  attack: melee
  save: { ability: cha, fail: sent to a random spot on a plane that you name }
  text: |-
    It saves only if hit, and must make its own way back.
    Or travel instead, with up to eight willing creatures holding hands in a ring. You arrive on another plane at or near a place that you name (ask the oracle how near), or at a {spell teleportation circle} there whose sigils you know, spilling into the nearest free spaces if it is too small.

- name: Plant Growth
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  time: 1 action or 8 hours
  range: 150 ft.
  components: V, S
  duration: instant
  text: |-
    Cast it either way:
    - In 1 action: ordinary plants in a 100 ft. radius run wild, and each foot moved there costs 4 ft. Leave clear any patches that you like.
    - In 8 hours: plants in a half-mile radius give double harvests for 1 year.

- name: Poison Spray
  level: 0
  school: conjuration
  classes: [druid, sorcerer, warlock, wizard]
  time: 1 action
  range: 10 ft.
  components: V, S
  duration: instant
  targets: a creature that you see
  save: { ability: con, damage: 1d12 poison }
  grows: 1d12

- name: Polymorph
  level: 4
  school: transmutation
  classes: [bard, druid, sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a creature that you see, not a shapechanger or at 0 HP
  save: { ability: wis, fail: turned into a beast }
  text: |-
    Only the unwilling save. The beast's CR is at most the target's CR or, lacking one, its level. It takes all the beast's statistics, mind and HP included, keeping its alignment and personality. It cannot speak, cast, or do what needs hands or is beyond that body; its gear melds in and does nothing.
    At 0 HP or death it changes back. On changing back it has its old HP, less any damage left over, and stays conscious if any remain.

- name: Power Word Kill
  level: 9
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V
  duration: instant
  targets: a creature that you see
  text: It dies, with no save, if it has no more than 100 HP. Otherwise nothing happens.

- name: Power Word Stun
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V
  duration: instant
  targets: a creature that you see, with no more than 150 HP
  conditions: stunned
  text: There is no first save. It makes a Con save as each of its turns ends, to recover.

- name: Prayer of Healing
  level: 2
  school: evocation
  classes: [cleric]
  time: 10 minutes
  range: 30 ft.
  components: V
  duration: instant
  affects: 6
  targets: up to six creatures that you see
  heals: 2d8
  adds_modifier: yes
  text: Does nothing for undead or constructs.
  grows: 1d8

- name: Prestidigitation
  level: 0
  school: transmutation
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 10 ft.
  components: V, S
  duration: up to 1 hour
  text: |-
    Do one trick:
    - Make a brief, harmless sight, sound, smell or breeze.
    - Light or put out a candle, torch or small campfire.
    - Clean or dirty an object of up to 1 cubic ft.
    - Cool, warm or flavour 1 cubic ft. of lifeless stuff, for 1 hour.
    - Put a colour, mark or symbol on something, for 1 hour.
    - Make a hand-sized image or nonmagical trinket, until your next turn ends.
    Up to three lasting tricks can run at once. An action ends one.

- name: Prismatic Spray
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: instant
  affects: all
  targets: all in a 60 ft. cone
  save: { ability: dex }
  text: Roll a ray for each creature.
  tables:
    - title: Ray
      dice: 1d8
      rows:
        1: Red. 10d6 fire, half on a save.
        2: Orange. 10d6 acid, half on a save.
        3: Yellow. 10d6 lightning, half on a save.
        4: Green. 10d6 poison, half on a save.
        5: Blue. 10d6 cold, half on a save.
        6: Indigo. Restrained on a failure, with a Con save as each of its turns ends. Three successes in all free it; three failures leave it petrified for good.
        7: Violet. Blinded on a failure, until a Wis save as your next turn starts. Failing that sends it to another plane (home if it is a visitor, else usually the Astral or Ethereal; ask the oracle).
        8: Two rays. Roll for each, ignoring any further 8.

- name: Prismatic Wall
  level: 9
  school: abjuration
  classes: [wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 10 minutes
  text: |-
    An opaque wall 1 inch thick, up to 90 ft. long and 30 ft. high about a point that you see, or a sphere up to 30 ft. across. The casting is wasted if it crosses a creature's space. It gives bright light for 100 ft. and dim for 100 ft. more. You and those you name as you cast are safe from it. Anyone else who sees it, on coming within 20 ft. or starting a turn there, makes a Con save or is blinded for 1 minute.
    Reaching or passing through takes a Dex save for each layer; a success halves that layer's damage, or avoids its condition. Layers can be destroyed only in order, and stay gone. {spell antimagic field | Antimagic field} does nothing to it.
    - Red: 10d6 fire. Stops nonmagical ranged attacks. Destroyed by 25 cold damage.
    - Orange: 10d6 acid. Stops magical ranged attacks. Destroyed by strong wind.
    - Yellow: 10d6 lightning. Destroyed by 60 force damage.
    - Green: 10d6 poison. Destroyed by {spell passwall}, or a like spell of at least its level.
    - Blue: 10d6 cold. Destroyed by 25 fire damage.
    - Indigo: restrained, with a Con save as each of its turns ends. Three successes in all free it; three failures leave it petrified for good. Stops spells. Destroyed by bright light from the {spell daylight} spell, or a like spell of at least its level.
    - Violet: blinded until a Wis save as your next turn starts. Failing that sends it to another plane (home if it is a visitor, else usually the Astral or Ethereal; ask the oracle). Destroyed by {spell dispel magic}, or a like spell of at least its level; these touch no other layer.

- name: Private Sanctum
  level: 4
  school: abjuration
  classes: [wizard]
  time: 10 minutes
  range: 120 ft.
  components: V, S, M
  duration: 24 hours
  targets: a cube of 5 to 100 ft.
  text: |-
    Pick any of these wards:
    - No sound crosses its edge.
    - No sight crosses its edge, even darkvision.
    - No divination sensor appears inside or gets in.
    - No divination spell can target a creature inside.
    - No teleporting in or out.
    - No planar travel inside.
    An action ends it. Cast in one place daily for a year, it is permanent.
  higher: The cube may be 100 ft. larger for each slot level above 4th.

- name: Produce Flame
  level: 0
  school: conjuration
  classes: [druid]
  time: 1 action
  range: self
  components: V, S
  duration: 10 minutes
  targets: a creature within 30 ft.
  attack: ranged
  damage: 1d8 fire
  text: Throw the flame as you cast or with a later action, which ends the spell. Until then it sits harmlessly in your hand, giving bright light for 10 ft. and dim for 10 ft. more. Also ends if you recast it or dismiss it (an action).
  grows: 1d8

- name: Programmed Illusion
  level: 6
  school: illusion
  classes: [bard, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  material: fleece, and jade dust worth 25 gp
  duration: until dispelled
  text: Script an illusion of up to a 30 ft. cube, with sound, lasting up to 5 minutes. It is undetectable until a trigger that you set is seen or heard within 30 ft. of the area. It then plays, vanishes, and is ready again after 10 minutes. Things pass through it, which gives it away. So does an action and an Investigation check against your DC. It is see-through and hollow-sounding to whoever knows.

- name: Project Image
  level: 7
  school: illusion
  classes: [bard, wizard]
  time: 1 action
  range: 500 miles
  components: V, S, M
  material: a model of you worth 5 gp
  duration: 1 day
  concentration: yes
  text: |-
    An intangible double of you appears at a place in range that you have seen, whatever lies between. Any damage to it ends the spell. An action moves it up to twice your speed and has it speak and act as you like. A bonus action swaps between its sight and hearing and yours; while using its senses you are blinded and deafened where you stand.
    Things pass through it, which gives it away. So does an action and an Investigation check against your DC. It is see-through and hollow-sounding to whoever knows.

- name: Protection from Energy
  level: 3
  school: abjuration
  classes: [cleric, druid, ranger, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 hour
  concentration: yes
  targets: a willing creature
  text: It resists your pick of acid, cold, fire, lightning or thunder.

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: holy water, or powdered silver and iron, used up
  duration: 10 minutes
  concentration: yes
  targets: a willing creature
  text: Aberrations, celestials, elementals, fey, fiends and undead attack it with disadvantage, and cannot charm, frighten or possess it. If one already has, its further saves against that have advantage.

- name: Protection from Poison
  level: 2
  school: abjuration
  classes: [cleric, druid, paladin, ranger]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 hour
  text: "Ends one poison in a creature: one that you know of, or else a random one. While the spell lasts it resists poison damage, and saves with advantage to avoid being poisoned."

- name: Purify Food and Drink
  level: 1
  school: transmutation
  classes: [cleric, druid, paladin]
  ritual: yes
  time: 1 action
  range: 10 ft.
  components: V, S
  duration: instant
  text: Clears poison and disease from nonmagical food and drink in a 5 ft. radius.
