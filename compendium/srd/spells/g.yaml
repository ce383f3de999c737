- name: Gaseous Form
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a willing creature, not an incorporeal one
  text: |-
    It and its gear turn to mist. Ends if it drops to 0 HP.
    - It moves only by flying at 10 ft., and hovers even when incapacitated. It can share a creature's space and seep through cracks, but liquids are solid to it.
    - It resists nonmagical damage, and makes Str, Dex and Con saves with advantage.
    - It cannot attack, cast, speak or handle objects, and its gear cannot be used or dropped.

- name: Gate
  level: 9
  school: conjuration
  classes: [cleric, sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  material: a diamond worth 5,000 gp
  duration: 1 minute
  concentration: yes
  text: |-
    A round portal, 5 to 20 ft. across and facing as you like, joins an empty space that you see to an exact spot on another plane. Whatever enters the front at either end comes out in the nearest empty space at the other. Gods and planar rulers can bar it from their presence and domains.
    Speak the true name (no title or nickname) of a creature on another plane as you cast, and the portal opens by it and pulls it to your side. You have no hold over it: ask the oracle what it does.

- name: Geas
  level: 5
  school: enchantment
  classes: [bard, cleric, druid, paladin, wizard]
  time: 1 minute
  range: 60 ft.
  components: V
  duration: 30 days
  targets: a creature that you see and that understands you
  save: { ability: wis, conditions: charmed }
  text: Give it a task or a ban; one that means certain death ends the spell. While charmed, it takes 5d10 psychic for directly defying you, at most once a day. Your action ends the spell, as does {spell remove curse}, {spell greater restoration} or {spell wish}.
  higher: 1 year at 7th or 8th. At 9th, until one of those spells ends it.

- name: Gentle Repose
  level: 2
  school: necromancy
  classes: [cleric, wizard]
  ritual: yes
  time: 1 action
  range: touch
  components: V, S, M
  material: a copper piece on each of the corpse's eyes, left there throughout
  duration: 10 days
  targets: a corpse or other remains
  text: It cannot rot or become undead, and these days are left out of the time limit for {spell raise dead} and its like.

- name: Giant Insect
  level: 4
  school: transmutation
  classes: [druid]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 10 minutes
  concentration: yes
  text: Up to ten centipedes, five wasps, three spiders or one scorpion grow, each into a {monster giant centipede}, {monster giant wasp}, {monster giant spider} or {monster giant scorpion}. They follow your spoken orders and act on your turn. One shrinks back at 0 HP, or if you use an action to release it. For a similar creature, such as a bee, ask the oracle and borrow the nearest statistics.

- name: Glibness
  level: 8
  school: transmutation
  classes: [bard, warlock]
  time: 1 action
  range: self
  components: V
  duration: 1 hour
  text: On any Cha check, you may count the die as 15. Magic that tests for lies finds all you say true.

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  material: a glass or crystal bead, used up when the spell ends
  duration: 1 minute
  concentration: yes
  targets: a fixed 10 ft. radius around you
  text: Spells of up to 5th level cast from outside, whatever slot they use, do nothing to anything inside, and their areas leave it out.
  higher: It stops spells one level higher for each slot level above 6th.

- name: Glyph of Warding
  level: 3
  school: abjuration
  classes: [bard, cleric, wizard]
  time: 1 hour
  range: touch
  components: V, S, M
  material: incense and powdered diamond worth 200 gp, used up
  duration: until dispelled or triggered
  targets: a surface, or the inside of an object that closes
  text: |-
    The glyph is up to 10 ft. across, and finding it takes an Investigation check against your spell DC. It breaks harmlessly if moved over 10 ft. from where you cast. Set a trigger, such as touching, nearing, opening or reading. You may narrow that by circumstance, physique, kind or alignment, and set exemptions such as a password. It works once, in the way that you choose when casting:
    - Explosive Runes: all in a 20 ft. radius, round corners too, make a Dex save or take 5d8 (half on a save) of the type you chose: acid, cold, fire, lightning or thunder.
    - Spell Glyph: cast into it a prepared spell of up to 3rd level that targets one creature or an area. That goes off on, or centred on, whoever triggers it. Anything harmful that it summons or makes appears as near as it can and attacks them. A concentration spell runs its full time.
  higher: The runes deal 1d8 more for each slot level above 3rd, or the stored spell may be up to the slot's level.

- name: Goodberry
  aliases: [Goodberries]
  level: 1
  school: transmutation
  classes: [druid, ranger]
  time: 1 action
  range: touch
  components: V, S, M
  duration: instant
  text: Makes up to ten berries, good for 24 hours. Eating one takes an action, heals 1 HP and feeds a creature for a day.

- name: Grease
  level: 1
  school: conjuration
  classes: [wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  targets: all standing in a 10 ft. square
  save: { ability: dex, conditions: prone }
  text: They save as you cast, as does any creature that later enters or ends its turn there. The square is difficult terrain.

- name: Greater Invisibility
  level: 4
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: you or another creature
  conditions: invisible
  text: Its gear is invisible too, while worn or carried. Attacking or casting does not end it.

- name: Greater Restoration
  level: 5
  school: abjuration
  classes: [bard, cleric, druid]
  time: 1 action
  range: touch
  components: V, S, M
  material: diamond dust worth 100 gp, used up
  duration: instant
  text: |-
    Rid a creature of one of these:
    - A level of exhaustion.
    - An effect that has it charmed or petrified.
    - A curse, or attunement to a cursed item.
    - All loss from one ability score.
    - An effect that lowers its maximum HP.

- name: Guardian of Faith
  level: 4
  school: conjuration
  classes: [cleric]
  time: 1 action
  range: 30 ft.
  components: V
  duration: 8 hours
  targets: any foe that moves to a space within 10 ft. of the guardian, the first time on a turn
  save: { ability: dex, damage: 20 radiant, half: yes }
  text: The guardian is Large, and hovers in and fills an empty space that you see. It is gone once it has dealt 60 damage in all.

- name: Guards and Wards
  level: 6
  school: abjuration
  classes: [bard, wizard]
  time: 10 minutes
  range: touch
  components: V, S, M
  material: a small silver rod worth 10 gp
  duration: 24 hours
  targets: up to 2,500 square feet of floor, to 20 ft. high
  text: |-
    The area takes any shape, over several storeys if you can walk through them while casting. You may exempt individuals from any of the effects, and set a password that exempts its speaker from all.
    - Corridors: fog heavily obscures them. At each junction, anyone but you has a 50% chance of believing it is going the opposite way to the one it chose.
    - Doors: all have an {spell arcane lock}, and up to ten may look like bare wall, as by {spell minor illusion}.
    - Stairs: filled as by {spell web}, which regrows in 10 minutes.
    - One extra: {spell dancing lights} in four corridors, repeating a simple pattern; {spell magic mouth} in two places; {spell stinking cloud} in two places, back within 10 minutes if blown away; a steady {spell gust of wind} in one corridor or room; or a {spell suggestion} put in the mind of whoever enters one 5 ft. square.
    The whole area shows as magical, and each {spell dispel magic} removes only one effect. Cast there daily for a year, it is permanent.

- name: Guidance
  level: 0
  school: divination
  classes: [cleric, druid]
  time: 1 action
  range: touch
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: a willing creature
  text: It may add 1d4 to one ability check, before or after rolling, which ends the spell.

- name: Guiding Bolt
  level: 1
  school: evocation
  classes: [cleric]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 round
  attack: ranged
  damage: 4d6 radiant
  text: A hit gives advantage to the next attack on that creature, if made before your next turn ends.
  grows: 1d6

- name: Gust of Wind
  level: 2
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: any creature that starts its turn in a line from you, 60 ft. long and 10 ft. wide
  save: { ability: str, fail: pushed 15 ft. away along the line }
  text: Moving towards you in it costs double. It scatters gas and vapour, puts out open flames, and has a 50% chance of putting out sheltered ones, such as lanterns. A bonus action points it a new way.
