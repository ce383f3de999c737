- name: Wall of Fire
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  again: yes
  concentration: yes
  targets: all in the wall as it appears
  save: { ability: dex, damage: 5d8 fire, half: yes }
  text: "It stands on a solid surface, opaque, 1 ft. thick and up to 20 ft. high: up to 60 ft. long, or a ring up to 20 ft. across. Pick one side to be hot. A creature takes the same damage, with no save, on first entering the wall in a turn, and on ending a turn in it or within 10 ft. of the hot side."
  grows: 1d8

- name: Wall of Force
  level: 5
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: "An invisible wall ¼ inch thick, at any angle, in mid-air or on a surface: ten joined 10 ft. squares in one flat sheet, or a dome or sphere of up to 10 ft. radius. A creature in its way is pushed to the side that you pick. Nothing physical passes, even on the Ethereal Plane. Damage and {spell dispel magic} do nothing, but {spell disintegrate} destroys it."

- name: Wall of Ice
  level: 6
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 10 minutes
  affects: all
  concentration: yes
  targets: all in the wall's way as it appears
  save: { ability: dex, damage: 10d6 cold, half: yes }
  text: "They are pushed to one side in any case. It stands on a solid surface, 1 ft. thick: ten joined 10 ft. squares in one flat sheet, or a dome or sphere of up to 10 ft. radius. Each 10 ft. section has AC 12 and 30 HP, and is vulnerable to fire. A broken one leaves freezing air: the first time in a turn that a creature crosses, it takes 5d6 cold, half on a Con save."
  grows: 2d6
  higher: The freezing air deals only 1d6 more for each.

- name: Wall of Stone
  level: 5
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: |-
    Ten joined panels of nonmagical stone appear: 10 ft. square and 6 inches thick, or 10 ft. by 20 ft. and 3 inches thick. Any rough shape or angle will do, a bridge or ramp included, if existing stone joins and supports it and it overlaps no creature or object. A span over 20 ft. halves the panels' size.
    A creature in its way is pushed to the side that you pick. One that would be shut in may, if it passes a Dex save, use its reaction to move its speed and get out.
    A panel has AC 15, and 30 HP for each inch; ask the oracle whether breaking one brings down its neighbours. Concentrate for the whole time, and the wall stays for good, beyond dispelling.

- name: Wall of Thorns
  level: 6
  school: conjuration
  classes: [druid]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: all in the wall as it appears
  save: { ability: dex, damage: 7d8 piercing, half: yes }
  text: "It stands on a solid surface, 5 ft. thick, and blocks sight: up to 60 ft. long and 10 ft. high, or a ring 20 ft. across and up to 20 ft. high. Each foot moved through it costs 4 ft. On first entering it in a turn, or ending a turn inside, a creature takes 7d8 slashing, half on a Dex save."
  grows: 1d8
  higher: The slashing grows likewise.

- name: Warding Bond
  level: 2
  school: abjuration
  classes: [cleric]
  time: 1 action
  range: touch
  components: V, S, M
  material: two platinum rings worth 50 gp each, worn by you both throughout
  duration: 1 hour
  targets: a willing creature
  text: It has +1 to AC and saves, and resists all damage, but whatever damage it takes, you take too. Ends if you two are over 60 ft. apart, you drop to 0 HP, it is recast on either of you, or you dismiss it (an action).

- name: Water Breathing
  level: 3
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  ritual: yes
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 24 hours
  targets: up to ten willing creatures that you see
  text: They can breathe underwater, as well as in their usual way.

- name: Water Walk
  level: 3
  school: transmutation
  classes: [cleric, druid, ranger, sorcerer]
  ritual: yes
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  targets: up to ten willing creatures that you see
  text: They cross water, acid, mud, snow, quicksand, lava or any liquid as safe, firm ground, though lava's heat still burns. One that is submerged rises 60 ft. a round to the surface.

- name: Web
  level: 2
  school: conjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 hour
  affects: all
  concentration: yes
  targets: a 20 ft. cube
  save: { ability: dex, conditions: restrained }
  text: Save on starting a turn in the webs, or entering them on one's own turn. The hold lasts while in them; an action and a Str check against your DC break it. They lightly obscure and are difficult terrain. Unless strung between two solid things or spread on a surface (5 ft. deep), they collapse as your next turn starts. Fire burns away a 5 ft. cube in 1 round, for 2d4 fire to anyone starting a turn in it.

- name: Weird
  level: 9
  school: illusion
  classes: [wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in a 30 ft. radius
  save: { ability: wis, conditions: frightened }
  text: "Each frightened creature makes a Wis save as each of its turns ends: a failure deals 4d10 psychic, and a success frees it."

- name: Wind Walk
  level: 6
  school: transmutation
  classes: [druid]
  time: 1 minute
  range: 30 ft.
  components: V, S, M
  duration: 8 hours
  targets: you and up to ten willing creatures that you see
  text: Each becomes a wisp of cloud that has a fly speed of 300 ft. and resists nonmagical weapon damage. Its only actions are to Dash or change back. Changing either way, as often as it likes, takes 1 minute, spent incapacitated and unmoving. A cloud aloft at the end sinks safely 60 ft. a round for 1 minute, then falls the rest.

- name: Wind Wall
  level: 3
  school: evocation
  classes: [druid, ranger]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all in the wall as it appears
  save: { ability: str, damage: 3d8 bludgeoning, half: yes }
  text: It follows any unbroken path along the ground, up to 50 ft. long, 15 ft. high and 1 ft. thick. It stops fog, smoke, gases, gaseous creatures, and anything flying that is Small or smaller, and flings light, loose things upwards. Arrows, bolts and the like shot through it miss; boulders and such do not.

- name: Wish
  level: 9
  school: conjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V
  duration: instant
  text: |-
    Copy any spell of up to 8th level, ignoring its requirements and components. Or, at the price of strain, do one of these:
    - Make a nonmagical object worth up to 25,000 gp and up to 300 ft. across, on free ground that you see.
    - Give up to twenty creatures that you see full HP, and end on them all that {spell greater restoration} can.
    - Give up to ten that you see resistance to one damage type.
    - Give up to ten that you see 8 hours' immunity to one spell or magical effect.
    - Force a reroll of any roll from the last round, your last turn included, with advantage or disadvantage if you like, and keep either result.
    - Wish for something else, in exact words. Ask the oracle whether it fails, half works or is twisted; the bigger the wish, the worse the odds.
    Strain: until a long rest, each spell that you cast deals you 1d10 necrotic for each of its levels, which nothing lessens. Your Str is at most 3 for 2d4 days; each day of rest or light activity takes 2 days off what remains. And on 33 or less on 1d100, you can never cast this again.

- name: Word of Recall
  level: 6
  school: conjuration
  classes: [cleric]
  time: 1 action
  range: 5 ft.
  components: V
  duration: instant
  targets: you and up to five willing creatures within 5 ft.
  text: You all teleport to the free spaces nearest your sanctuary's chosen spot. Set that beforehand by casting this in a place dedicated or closely tied to your deity, such as a temple. Without one, nothing happens.
