- name: Call Lightning
  level: 3
  school: conjuration
  classes: [druid]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: all within 5 ft. of a point that you see under your cloud
  save: { ability: dex, damage: 3d10 lightning, half: yes }
  text: One bolt falls as you cast, and another, at any such point, whenever you spend an action. The cloud is 10 ft. tall and 60 ft. in radius, centred straight above you; with no visible room for it, the spell fails. Cast outdoors in a storm, it uses that storm and deals 1d10 more.
  grows: 1d10

- name: Calm Emotions
  level: 2
  school: enchantment
  classes: [bard, cleric]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  affects: all
  types: humanoid
  concentration: yes
  targets: humanoids in a 20 ft. radius
  save: { ability: cha, fail: calmed }
  text: |-
    Any may fail on purpose. For each that fails, choose:
    - Whatever charms or frightens it is suspended, and resumes after the spell if it has time left.
    - It is indifferent to foes that you name, until it is attacked, is harmed by a spell or sees a friend hurt. Its hostility returns after the spell; in doubt, ask the oracle.

- name: Chain Lightning
  level: 6
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: instant
  affects: 4
  targets: a creature or object that you see, and up to three others within 30 ft. of it
  save: { ability: dex, damage: 10d8 lightning, half: yes }
  text: No target is struck twice.
  higher: One more target for each slot level above 6th.

- name: Charm Person
  level: 1
  school: enchantment
  classes: [bard, druid, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 1 hour
  types: humanoid
  targets: a humanoid that you see
  save: { ability: wis, conditions: charmed }
  text: It saves with advantage if your side is fighting it. While charmed it treats you as a friendly acquaintance; harm from your side ends the charm. Afterwards it knows what you did.
  higher: One more humanoid for each slot level above 1st, all within 30 ft. of one another.

- name: Chill Touch
  level: 0
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 round
  attack: ranged
  damage: 1d8 necrotic
  text: A creature hit regains no HP until your next turn starts. If undead, it also attacks you with disadvantage until that turn ends.
  grows: 1d8

- name: Circle of Death
  level: 6
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  material: powdered black pearl worth 500 gp
  duration: instant
  affects: all
  targets: all in a 60 ft. radius
  save: { ability: con, damage: 8d6 necrotic, half: yes }
  grows: 2d6

- name: Clairvoyance
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, wizard]
  time: 10 minutes
  range: 1 mile
  components: V, S, M
  material: a jewelled horn to hear or a glass eye to see, worth 100 gp
  duration: 10 minutes
  concentration: yes
  text: Put an invisible sensor somewhere you have seen or been, or somewhere obvious, such as beyond a door. You either see or hear from there; an action switches which. It stays put, and nothing can attack or handle it. Those who see the invisible notice a glowing, fist-sized orb.

- name: Clone
  level: 8
  school: necromancy
  classes: [wizard]
  time: 1 hour
  range: touch
  components: V, S, M
  material: a diamond worth 1,000 gp and a cubic inch of the creature's flesh, both used up; a sealable vessel worth 2,000 gp that would hold a Medium creature
  duration: instant
  targets: a living creature
  text: A lifeless copy, younger if you wish, matures in the sealed vessel over 120 days, and keeps for as long as that is undisturbed. If the original dies once it is mature, a free and willing soul wakes in the copy, with the same personality, memories and abilities but no gear. The old remains can then never be revived.

- name: Cloudkill
  level: 5
  school: conjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: all in a 20 ft. radius
  save: { ability: con, damage: 5d8 poison, half: yes }
  text: A creature saves on starting its turn in the fog, or first entering on a turn, whether it breathes or not. The fog heavily obscures and spreads round corners. As each of your turns starts, it rolls 10 ft. away from you along the ground, sinking into dips and openings. Strong wind ends the spell.
  grows: 1d8

- name: Color Spray
  level: 1
  school: illusion
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 round
  targets: conscious creatures that can see, in a 15 ft. cone
  text: "Roll 6d10 as a pool. Go through them from the fewest current HP up: if the pool covers all of a creature's HP, take that much off, and it is blinded until your next turn ends. There is no save."
  higher: 2d10 more in the pool for each slot level above 1st.

- name: Command
  level: 1
  school: enchantment
  classes: [cleric, paladin]
  time: 1 action
  range: 60 ft.
  components: V
  duration: 1 round
  spares: undead
  targets: a creature that you see, not undead, that understands your language
  save: { ability: wis, fail: it obeys a one-word order on its next turn }
  text: |-
    An order that would directly harm it, or that it cannot follow, does nothing. For words besides these, ask the oracle how it responds.
    - Approach: it takes the shortest way to you, and its turn ends if it gets within 5 ft.
    - Drop: it lets go of all it holds, and its turn ends.
    - Flee: it spends the turn getting away as fast as it can.
    - Grovel: it drops prone, and its turn ends.
    - Halt: no move and no actions. A flier stays up if it can, moving only as far as that needs.
  higher: One more creature for each slot level above 1st, all within 30 ft. of one another.

- name: Commune
  level: 5
  school: divination
  classes: [cleric]
  ritual: yes
  time: 1 minute
  range: self
  components: V, S, M
  duration: 1 minute
  text: Before the spell ends, put up to three yes-or-no questions to your deity or its agent, and ask the oracle. The answers are true, but may be "unclear" if the god does not know, or a short phrase if one word would mislead or go against its interests. Each earlier casting since your last long rest adds a 25% chance of no answer.

- name: Commune with Nature
  level: 5
  school: divination
  classes: [druid, ranger]
  ritual: yes
  time: 1 minute
  range: self
  components: V, S
  duration: instant
  text: |-
    Learn up to three facts about the land within 3 miles, or 300 ft. in natural caves. It fails in built places, such as towns and dungeons. Pick from these subjects, and ask the oracle:
    - The terrain and its waters.
    - Which peoples, animals, plants or minerals are common.
    - Mighty undead, fiends, fey, elementals or celestials.
    - Other planes' influence.
    - Buildings.

- name: Comprehend Languages
  level: 1
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  ritual: yes
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  text: You grasp the literal sense of all speech that you hear, and of writing that you see and touch, at about a page a minute. Hidden messages, and sigils that belong to no language, stay closed to you.

- name: Compulsion
  level: 4
  school: enchantment
  classes: [bard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 1 minute
  affects: all
  concentration: yes
  targets: any creatures that you see and that hear you
  save: { ability: wis, fail: compelled }
  text: Those that cannot be charmed are immune. On each of your turns, a bonus action names a horizontal direction, and each must use all the movement it can to go that way on its next turn. It may act first, and saves again after moving. It provokes opportunity attacks, but need not enter a plainly deadly hazard.

- name: Cone of Cold
  level: 5
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a 60 ft. cone
  save: { ability: con, damage: 8d8 cold, half: yes }
  text: Those it kills are frozen solid until they thaw.
  grows: 1d8

- name: Confusion
  level: 4
  school: enchantment
  classes: [bard, druid, sorcerer, wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  repeats: yes
  concentration: yes
  targets: all in a 10 ft. radius
  save: { ability: wis, fail: confused }
  text: A confused creature has no reactions, rolls below as each of its turns starts, and saves again as each ends.
  tables:
    - title: Its turn
      dice: 1d10
      rows:
        1: No action; it spends all its movement going in a random direction (1d8, clockwise from north).
        2-6: No move and no action.
        7-8: Its action is a melee attack on a random creature in reach; with none there, it does nothing.
        9-10: A normal turn.
  higher: 5 ft. more radius for each slot level above 4th.

- name: Conjure Animals
  level: 3
  school: conjuration
  classes: [druid, ranger]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  text: "Beasts, which also count as fey, appear in empty spaces that you see: one of up to CR 2, two of up to CR 1, four of up to CR 1/2 or eight of up to CR 1/4. They are friendly, share one initiative roll and follow your spoken orders (no action); with none, they only defend themselves. Each vanishes at 0 HP or when the spell ends."
  higher: Double the number at 5th or 6th, triple it at 7th or 8th, and quadruple it at 9th.

- name: Conjure Celestial
  level: 7
  school: conjuration
  classes: [cleric]
  time: 1 minute
  range: 90 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  text: A friendly celestial of up to CR 4 appears in an empty space that you see, and rolls its own initiative. It follows spoken orders (no action) that fit its alignment; with none, it only defends itself. It vanishes at 0 HP or when the spell ends.
  higher: Up to CR 5 with a 9th-level slot.

- name: Conjure Elemental
  level: 5
  school: conjuration
  classes: [druid, wizard]
  time: 1 minute
  range: 90 ft.
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a 10 ft. cube of air, earth, fire or water
  text: A friendly elemental of that element, up to CR 5, appears in an empty space within 10 ft. of it, and rolls its own initiative. It follows spoken orders (no action); with none, it only defends itself. It vanishes at 0 HP or when the spell ends. But if your concentration breaks, it turns hostile to your side, cannot be dismissed, and stays until 1 hour after you summoned it.
  higher: 1 more CR for each slot level above 5th.

- name: Conjure Fey
  level: 6
  school: conjuration
  classes: [druid, warlock]
  time: 1 minute
  range: 90 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  text: A friendly fey, or fey spirit in a beast's form, of up to CR 6 appears in an empty space that you see, and rolls its own initiative. It follows spoken orders (no action) that fit its alignment; with none, it only defends itself. It vanishes at 0 HP or when the spell ends. But if your concentration breaks, it turns hostile to your side, cannot be dismissed, and stays until 1 hour after you summoned it.
  higher: 1 more CR for each slot level above 6th.

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  classes: [druid, wizard]
  time: 1 minute
  range: 90 ft.
  components: V, S
  duration: 1 hour
  concentration: yes
  text: "Elementals appear in empty spaces that you see: one of up to CR 2, two of up to CR 1, four of up to CR 1/2 or eight of up to CR 1/4. They are friendly, share one initiative roll and follow your spoken orders (no action); with none, they only defend themselves. Each vanishes at 0 HP or when the spell ends."
  higher: Double the number at 6th or 7th, and triple it from 8th.

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  classes: [druid, ranger]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 1 hour
  concentration: yes
  text: "Fey appear in empty spaces that you see: one of up to CR 2, two of up to CR 1, four of up to CR 1/2 or eight of up to CR 1/4. They are friendly, share one initiative roll and follow your spoken orders (no action); with none, they only defend themselves. Each vanishes at 0 HP or when the spell ends."
  higher: Double the number at 6th or 7th, and triple it from 8th.

- name: Contact Other Plane
  level: 5
  school: divination
  classes: [warlock, wizard]
  ritual: yes
  time: 1 minute
  range: self
  components: V
  duration: 1 minute
  text: |-
    You reach a mind on another plane, and make a DC 15 Int save.
    - Success: put up to five questions before the spell ends, and ask the oracle. Each gets one word (yes, no, maybe, never, irrelevant, or unclear if it does not know), or a short phrase if one word would mislead.
    - Failure: take 6d6 psychic. Until you finish a long rest or receive {spell greater restoration}, you cannot take actions, read, follow speech or talk sense.

- name: Contagion
  level: 5
  school: necromancy
  classes: [cleric, druid]
  time: 1 action
  range: touch
  components: V, S
  duration: 7 days
  attack: melee
  conditions: poisoned
  text: |-
    The creature makes a Con save as each of its turns ends. Three successes end the spell. Three failures replace the poison with a disease that you pick, for the duration; whatever cures or eases natural disease works on it. Each gives disadvantage on the rolls named.
    - Blinding Sickness: Wis checks and saves. It is also blinded.
    - Filth Fever: Str checks, saves and attacks.
    - Flesh Rot: Cha checks. It is also vulnerable to all damage.
    - Mindfire: Int checks and saves. In a fight it acts as under {spell confusion}.
    - Seizure: Dex checks, saves and attacks.
    - Slimy Doom: Con checks and saves. Any damage also leaves it stunned until its next turn ends.

- name: Contingency
  level: 6
  school: evocation
  classes: [wizard]
  time: 10 minutes
  range: self
  components: V, S, M
  material: a jewelled ivory statuette of you worth 1,500 gp
  duration: 10 days
  text: Cast a second spell with this one, spending both slots, and describe a trigger. That spell must be 5th level or lower, take 1 action and be able to target you. The first time the trigger occurs, it takes effect on you alone, like it or not, and this spell ends. It also ends if you cast it again or the statuette leaves your person.

- name: Continual Flame
  level: 2
  school: evocation
  classes: [cleric, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: ruby dust worth 50 gp, used up
  duration: until dispelled
  targets: an object
  text: It bears a flame as bright as a {gear torch}, which gives no heat and needs no air. You can cover it, but not put it out.

- name: Control Water
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  time: 1 action
  range: 300 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  targets: open water in a cube up to 100 ft.
  text: |-
    Choose one effect; an action repeats it or swaps it for another.
    - Flood: standing water rises up to 20 ft., spilling over any shore. In a large body of water, a 20 ft. wave crosses the area instead, and again as each of your turns starts. It carries vehicles up to Huge to the far side, with a 25% chance of capsizing each.
    - Part Water: a trench with walls of water spans the area. It refills over 1 round once the effect stops.
    - Redirect Flow: moving water runs the way you choose, even up walls, until it leaves the area.
    - Whirlpool: needs water 50 ft. square and 25 ft. deep. The vortex is 25 ft. tall, 5 ft. wide at the foot and up to 50 ft. at the top, and drags anything in the water within 25 ft. of it 10 ft. closer. Swimming away takes an Athletics check against your spell DC.
    A creature starting its turn in the vortex, or first entering on a turn, makes a Str save: 2d8 bludgeoning and caught, or half and free on a success. Once caught, swimming away takes an action and has disadvantage. An object takes 2d8 bludgeoning on first entering in a turn, and each round it stays.

- name: Control Weather
  level: 8
  school: transmutation
  classes: [cleric, druid, wizard]
  time: 10 minutes
  range: self
  components: V, S, M
  duration: 8 hours
  concentration: yes
  targets: 5 mile radius around you
  text: |-
    You must be outdoors, and the spell ends if you lose a clear path to the sky. Find today's weather on each scale, and shift any of them one step; you may also turn the wind. The change takes 1d4 × 10 minutes, and then you may make another. Afterwards the weather drifts back to normal.
    - Precipitation: clear; light cloud; overcast or ground fog; rain, hail or snow; downpour, driving hail or blizzard.
    - Temperature: unbearably hot; hot; warm; cool; cold; arctic.
    - Wind: calm; moderate; strong; gale; storm.

- name: Counterspell
  level: 3
  school: abjuration
  classes: [sorcerer, warlock, wizard]
  time: 1 reaction, on seeing a creature within 60 ft. cast a spell
  range: 60 ft.
  components: S
  duration: instant
  text: Its spell fails if 3rd level or lower. To stop a higher one, pass a spellcasting ability check against DC 10 + its level.
  higher: No check is needed for a spell up to the slot's level.

- name: Create Food and Water
  level: 3
  school: conjuration
  classes: [cleric, paladin]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: instant
  text: "Makes 45 lb. of plain food and 30 gallons of clean water, in containers or on the ground: a day's needs for fifteen humanoids or five steeds. The food spoils after 24 hours; the water keeps."

- name: Create or Destroy Water
  level: 1
  school: transmutation
  classes: [cleric, druid]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: instant
  text: |-
    Choose one:
    - Make up to 10 gallons of clean water in an open container, or remove as much from one.
    - Make that water fall as rain in a 30 ft. cube, putting out open flames.
    - Clear the fog from a 30 ft. cube.
  higher: 10 gallons more, or a cube 5 ft. larger, for each slot level above 1st.

- name: Create Undead
  level: 6
  school: necromancy
  classes: [cleric, warlock, wizard]
  time: 1 minute
  range: 10 ft.
  components: V, S, M
  material: a black onyx worth 150 gp for each corpse
  duration: instant
  targets: up to three corpses of Small or Medium humanoids, at night only
  text: |-
    Each rises as a {monster ghoul}.
    - Bonus action: give one mental order to any of them within 120 ft., either next turn's move and action or a standing task, which they pursue until done. With no orders they only defend themselves.
    - They obey for 24 hours. Before that runs out, a casting can renew your hold on up to three for 24 hours, in place of raising any.
  higher: Raise or renew four ghouls at 7th. At 8th, five ghouls, or two {monster ghast | ghasts} or {monster wight | wights}. At 9th, six ghouls, three ghasts or wights, or two {monster mummy | mummies}.

- name: Creation
  level: 5
  school: illusion
  classes: [sorcerer, wizard]
  time: 1 minute
  range: 30 ft.
  components: V, S, M
  duration: special
  text: Makes a nonliving object of plant matter or mineral, up to a 5 ft. cube, in a form and material that you have seen. It lasts as long as its shortest-lived material. A spell that uses it as a component fails.
  tables:
    - title: How long it lasts
      rows:
        Plant matter: 1 day
        Stone or crystal: 12 hours
        Precious metal: 1 hour
        Gems: 10 minutes
        Adamantine or mithral: 1 minute
  higher: A cube 5 ft. larger for each slot level above 5th.

- name: Cure Wounds
  level: 1
  school: evocation
  classes: [bard, cleric, druid, paladin, ranger]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  spares: [undead, construct]
  targets: a creature, not undead or a construct
  heals: 1d8
  adds_modifier: yes
  grows: 1d8
