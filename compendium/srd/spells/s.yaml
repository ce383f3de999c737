- name: Sacred Flame
  level: 0
  school: evocation
  classes: [cleric]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  targets: a creature that you see
  save: { ability: dex, damage: 1d8 radiant }
  text: Cover does not help the save.
  grows: 1d8

- name: Sanctuary
  level: 1
  school: abjuration
  classes: [cleric]
  time: 1 bonus action
  range: 30 ft.
  components: V, S, M
  duration: 1 minute
  text: Whoever aims an attack or harmful spell at the creature that you ward first makes a Wis save, and on a failure picks another target or wastes it. Area effects are not stopped. Ends if the warded creature attacks, damages another, or casts a spell that affects a foe.

- name: Scorching Ray
  level: 2
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: instant
  rays: 3
  attack: ranged
  damage: 2d6 fire
  text: You fire three rays, at one target or several. Roll the attack and damage for each.
  higher: One more ray for each slot level above 2nd.

- name: Scrying
  level: 5
  school: divination
  classes: [bard, cleric, druid, warlock, wizard]
  time: 10 minutes
  range: self
  components: V, S, M
  material: a focus worth 1,000 gp, such as a crystal ball or silver mirror
  duration: 10 minutes
  concentration: yes
  targets: a creature on your plane
  save: { ability: wis, fail: you see and hear it }
  text: An invisible sensor follows within 10 ft. of it, a glowing fist-sized orb to any who see the invisible. A creature that knows of the casting may choose to fail. A success bars you from scrying it for 24 hours. Or put a fixed sensor in a place that you have seen.
  tables:
    - title: Its save, by how well you know it
      rows:
        Heard of: "+5"
        Met: "+0"
        Known well: "−5"
    - title: Its save, by what you hold
      rows:
        A likeness: "−2"
        A belonging or garment: "−4"
        Hair, nail or other part of it: "−10"

- name: Secret Chest
  level: 4
  school: conjuration
  classes: [wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: a chest 3 ft. by 2 ft. by 2 ft. worth 5,000 gp, and a Tiny copy in the same materials worth 50 gp
  duration: instant
  text: "Touch both, and the chest goes to the Ethereal Plane with up to 12 cubic ft. of lifeless contents. An action touching the copy brings it to free ground within 5 ft.; an action touching both sends it back. Ends if you recast it, the copy is destroyed or you dismiss it (an action), and may end by itself after 60 days: 5% on the first day, 10% on the next, and so on. A chest still away at the end is lost for ever."

- name: See Invisibility
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  text: Invisible creatures and objects are plain to you, and those on the Ethereal Plane show as ghostly shapes.

- name: Seeming
  level: 5
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 8 hours
  targets: any creatures that you see
  text: "Each gets an illusory look of your design, gear included: up to 1 ft. taller or shorter and of any build, with the same layout of limbs. The unwilling avoid it with a Cha save. Touch finds what is really there, and an action and an Investigation check against your DC show that it is a disguise. You may end it with an action."

- name: Sending
  level: 3
  school: evocation
  classes: [bard, cleric, wizard]
  time: 1 action
  range: unlimited
  components: V, S, M
  duration: 1 round
  text: A creature familiar to you hears up to 25 words in its mind, knows that they are yours if it knows you, and may reply in kind at once. Int 1 is enough to understand. To another plane, 5% of messages are lost.

- name: Sequester
  level: 7
  school: transmutation
  classes: [wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: diamond, emerald, ruby and sapphire dust worth 5,000 gp, used up
  duration: until dispelled
  targets: a willing creature, or an object
  conditions: invisible
  text: Divination spells cannot target it, and their sensors miss it. A creature is suspended outside time and does not age. Ends if the target is damaged, or on any condition that you set which happens or can be seen within 1 mile of it.

- name: Shapechange
  level: 9
  school: transmutation
  classes: [druid, wizard]
  time: 1 action
  range: self
  components: V, S, M
  material: a jade circlet worth 1,500 gp, put on beforehand
  duration: 1 hour
  concentration: yes
  text: |-
    You become a typical creature of a kind that you have seen, with a CR up to your level: no construct or undead, and no class levels or Spellcasting trait.
    - Take its statistics, HP and Hit Dice, but no legendary or lair actions. You have only its special senses, and speak only if it can.
    - Keep your alignment, Int, Wis and Cha, and any features that the body can use. Have both sets of skill and save proficiencies, at the better bonus.
    - Your gear drops, melds in and does nothing, or is worn if it fits the form as it is (ask the oracle); your choice.
    - An action takes a new form by the same rules, but cannot raise your current HP.
    - On changing back you have your old HP, less any damage left over from dropping to 0, and stay conscious if any remain.

- name: Shatter
  level: 2
  school: evocation
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: instant
  affects: all
  targets: all in a 10 ft. radius
  save: { ability: con, damage: 3d8 thunder, half: yes }
  text: Creatures of stone, crystal, metal or the like save with disadvantage. Nonmagical objects take the damage too, unless worn or carried.
  grows: 1d8

- name: Shield
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  time: 1 reaction, when an attack hits you or magic missile targets you
  range: self
  components: V, S
  duration: 1 round
  ac_bonus: 5
  affects: self
  lasts: own turn starts
  text: Until your next turn starts you have +5 AC, against that attack too, and {spell magic missile} cannot hurt you.

- name: Shield of Faith
  level: 1
  school: abjuration
  classes: [cleric, paladin]
  time: 1 bonus action
  range: 60 ft.
  components: V, S, M
  duration: 10 minutes
  ac_bonus: 2
  concentration: yes
  text: One creature has +2 AC.

- name: Shillelagh
  level: 0
  school: transmutation
  classes: [druid]
  time: 1 bonus action
  range: touch
  components: V, S, M
  duration: 1 minute
  text: A {gear club} or {gear quarterstaff} in your hand becomes magical, with a d8 for damage. Its melee attacks and damage may use your spellcasting ability in place of Str. Ends if you let go or recast it.

- name: Shocking Grasp
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  attack: melee
  damage: 1d8 lightning
  text: You have advantage if the target wears metal armour. A hit also denies it reactions until its next turn starts.
  grows: 1d8

- name: Silence
  level: 2
  school: illusion
  classes: [bard, cleric, ranger]
  ritual: yes
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 10 minutes
  affects: all
  concentration: yes
  targets: all wholly inside a 20 ft. radius
  conditions: deafened
  text: That lasts while they are inside, where creatures and objects are also immune to thunder damage. No sound starts in the area or crosses it, so no spell with a verbal component can be cast there.

- name: Silent Image
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  duration: 10 minutes
  concentration: yes
  text: An illusion of up to a 15 ft. cube, for the eyes only. An action moves it anywhere in range, lifelike. Things pass through it, which gives it away. So does an action and an Investigation check against your DC. It is see-through to whoever knows.

- name: Simulacrum
  level: 7
  school: illusion
  classes: [wizard]
  time: 12 hours
  range: touch
  components: V, S, M
  material: a life-size figure of snow or ice, a scrap of the creature's body, and powdered ruby worth 1,500 gp, used up
  duration: until dispelled
  targets: a beast or humanoid in range throughout the casting
  text: You make a lookalike with its statistics, but a construct, with half its HP maximum and no gear. It is friendly to you and those you name, obeys your spoken orders, and acts on your turn. It never learns, advances or regains spell slots. Repairs need an alchemical laboratory and 100 gp for each HP. It melts at 0 HP, and is destroyed if you recast the spell.

- name: Sleep
  level: 1
  school: enchantment
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: 1 minute
  targets: creatures in a 20 ft. radius
  text: "Roll 5d8. Go from the fewest current HP upwards: each creature whose HP fit within what is left of the roll falls unconscious, with no save, and uses up that much. Skip undead, the unconscious and those immune to being charmed. Damage wakes a sleeper, as does another's action."
  higher: Roll 2d8 more for each slot level above 1st.

- name: Sleet Storm
  level: 3
  school: conjuration
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: a cylinder of 40 ft. radius, 20 ft. high
  save: { ability: dex, conditions: prone }
  text: Save on first entering it in a turn, and on starting a turn inside. It is heavily obscured and difficult terrain, and puts out open flames. A creature that starts its turn there concentrating makes a Con save against your DC or loses its spell.

- name: Slow
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  affects: 6
  repeats: yes
  concentration: yes
  targets: up to six creatures in a 40 ft. cube
  save: { ability: wis, fail: slowed }
  text: |-
    A slowed creature saves again at the end of each of its turns. Until it succeeds:
    - Half speed, −2 to AC and Dex saves, and no reactions.
    - An action or a bonus action each turn, not both, and never more than one attack.
    - When it casts a 1-action spell, roll a d20. On 11 or more the spell waits for its next turn, and is lost unless it spends that action too.

- name: Spare the Dying
  level: 0
  school: necromancy
  classes: [cleric]
  time: 1 action
  range: touch
  components: V, S
  duration: instant
  text: A living creature at 0 HP becomes stable. Does nothing for undead or constructs.

- name: Speak with Animals
  level: 1
  school: divination
  classes: [bard, druid, ranger]
  ritual: yes
  time: 1 action
  range: self
  components: V, S
  duration: 10 minutes
  text: You can talk with beasts. However dim, they can tell of places and monsters nearby, and what they noticed in the past day. Ask the oracle whether one will do a small favour.

- name: Speak with Dead
  level: 3
  school: necromancy
  classes: [bard, cleric]
  time: 1 action
  range: 10 ft.
  components: V, S, M
  duration: 10 minutes
  targets: a corpse with a mouth, not undead
  text: It answers up to five questions, from what it knew in life and in the languages that it had. It tends to be curt, cryptic or repetitive, and may lie if you are hostile or it knows you for an enemy. It cannot learn, guess at the future, or grasp anything since its death. Fails if this was cast on it in the last 10 days.

- name: Speak with Plants
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  time: 1 action
  range: self
  components: V, S
  duration: 10 minutes
  text: |-
    Plants within 30 ft. can talk and follow simple orders, moving their limbs but not their roots. They can:
    - tell what passed there in the last day
    - clear difficult terrain that is made of plants, or make some where plants grow, while the spell lasts
    - let go of a creature held by {spell entangle}
    - perhaps do other tasks (ask the oracle)
    You can also talk with plant creatures there, but have no hold over them.

- name: Spider Climb
  level: 2
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: a willing creature
  text: It climbs at its walking speed, and can cross walls and ceilings with its hands free.

- name: Spike Growth
  level: 2
  school: transmutation
  classes: [druid, ranger]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: ground in a 20 ft. radius
  damage: 2d4 piercing
  text: That is for every 5 ft. that a creature moves into or within it, and it is difficult terrain. A creature that could not see the area as you cast needs a Perception check against your DC to notice the danger before entering.

- name: Spirit Guardians
  level: 3
  school: conjuration
  classes: [cleric]
  time: 1 action
  range: self
  components: V, S, M
  duration: 10 minutes
  affects: all
  again: yes
  concentration: yes
  targets: creatures within 15 ft. of you
  save: { ability: wis, damage: 3d8 radiant, half: yes }
  text: Save on first entering the area in a turn, and on starting a turn inside. Speed is halved there. The damage is necrotic if you are evil. As you cast, exempt any creatures that you see.
  grows: 1d8

- name: Spiritual Weapon
  level: 2
  school: evocation
  classes: [cleric]
  time: 1 bonus action
  range: 60 ft.
  components: V, S
  duration: 1 minute
  again: yes
  targets: a creature within 5 ft. of the weapon
  attack: melee
  damage: 1d8 force
  adds_modifier: yes
  text: A floating weapon appears in range and may strike at once. A bonus action on your turn moves it up to 20 ft. and strikes again. Ends if you recast it.
  higher: 1d8 more for every two slot levels above 2nd.

- name: Stinking Cloud
  level: 3
  school: conjuration
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all who start a turn wholly inside a 20 ft. radius
  save: { ability: con, fail: loses that turn's action }
  text: The save is against poison; those immune to poison, or with no need to breathe, always pass. The cloud spreads round corners and heavily obscures. Wind clears it in 4 rounds at 10 mph, or 1 round at 20 mph.

- name: Stone Shape
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: instant
  targets: a stone object up to Medium, or up to 5 ft. each way of a larger mass
  text: "It takes any shape that you like: a weapon, a box, a sealed door, a hole through a wall under 5 ft. thick. It may have two hinges and a latch, but nothing finer."

- name: Stoneskin
  level: 4
  school: abjuration
  classes: [druid, ranger, sorcerer, wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: diamond dust worth 100 gp, used up
  duration: 1 hour
  concentration: yes
  targets: a willing creature
  text: It resists bludgeoning, piercing and slashing that are not magical.

- name: Storm of Vengeance
  level: 9
  school: conjuration
  classes: [druid]
  time: 1 action
  range: sight
  components: V, S
  duration: 1 minute
  affects: all
  concentration: yes
  targets: all up to 5,000 ft. below a cloud of 360 ft. radius
  save: { ability: con, damage: 2d6 thunder, conditions: deafened, fail: for 5 minutes }
  text: |-
    That is as it forms. On your later turns, beneath it:
    - Round 2: 1d6 acid to every creature and object.
    - Round 3: six different creatures or objects that you pick each take 10d6 lightning, half on a Dex save.
    - Round 4: 2d6 bludgeoning to every creature.
    - Rounds 5 to 10: 1d6 cold to every creature. The area is heavily obscured and difficult terrain, allows no ranged weapon attacks, and severely distracts anyone concentrating. Winds of 20 to 50 mph clear fog and the like, even if magical.

- name: Suggestion
  level: 2
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  time: 1 action
  range: 30 ft.
  components: V, M
  duration: 8 hours
  concentration: yes
  targets: a creature that you see, who hears and understands you
  save: { ability: wis, fail: it does its best to follow your suggestion }
  text: Put it in a sentence or two that sound reasonable; plain self-harm voids the spell. It may wait on a trigger, which must come before the spell ends. The creature is freed when the task is done, or when you or a companion damage it. Fails on those immune to being charmed.

- name: Sunbeam
  level: 6
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 minute
  affects: all
  lasts: own turn starts
  again: yes
  concentration: yes
  targets: all in a 60 ft. line, 5 ft. wide
  save: { ability: con, damage: 6d8 radiant, half: yes, conditions: blinded, fail: until your next turn }
  text: Oozes and undead save with disadvantage. An action on any later turn fires another beam. Meanwhile your hand gives sunlight, bright for 30 ft. and dim for 30 ft. more.

- name: Sunburst
  level: 8
  school: evocation
  classes: [druid, sorcerer, wizard]
  time: 1 action
  range: 150 ft.
  components: V, S, M
  duration: instant
  affects: all
  repeats: yes
  lasts: 1 minute
  targets: all in a 60 ft. radius
  save: { ability: con, damage: 12d6 radiant, half: yes, conditions: blinded, fail: for 1 minute }
  text: Oozes and undead save with disadvantage. The blinded save again at the end of each of their turns. This is sunlight, and ends any spell's darkness in the area.

- name: Symbol
  level: 7
  school: abjuration
  classes: [bard, cleric, wizard]
  time: 1 minute
  range: touch
  components: V, S, M
  material: mercury, phosphorus, and powdered diamond and opal, worth 1,000 gp in all, used up
  duration: until dispelled or triggered
  text: |-
    Draw a glyph on a surface, up to 10 ft. across, or inside something that closes; moving that object over 10 ft. ends the spell harmlessly. Finding it takes an Investigation check against your DC. Set any trigger, such as touching, nearing, opening or reading; you may limit it by circumstance, build or kind of creature, and exempt some, as by a password.
    Once set off, it dimly lights a 60 ft. radius for 10 minutes, then ends. It strikes all there at once, and any who first enter in a turn or end a turn inside. Pick the effect as you draw:
    - Death: 10d10 necrotic, half on a Con save.
    - Discord: Con save or quarrels for 1 minute, unable to communicate, with disadvantage on attacks and ability checks.
    - Fear: Wis save or frightened for 1 minute; it drops what it holds and, if able, gets 30 ft. or more further from the glyph each turn.
    - Hopelessness: Cha save or for 1 minute it cannot attack, or aim anything harmful at a creature.
    - Insanity: Int save or for 1 minute it cannot take actions, read, understand speech or talk sense, and moves erratically (ask the oracle).
    - Pain: Con save or incapacitated for 1 minute.
    - Sleep: Wis save or unconscious for 10 minutes, or until damaged or woken with an action.
    - Stunning: Wis save or stunned for 1 minute.
