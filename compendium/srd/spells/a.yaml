- name: Acid Arrow
  level: 2
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 90 ft.
  components: V, S, M
  duration: instant
  attack: ranged
  damage: 4d4 acid
  text: A target hit takes another 2d4 acid as its next turn ends. A miss deals half the first damage and none of the second.
  grows: 1d4
  higher: The second damage grows by as much.

- name: Acid Splash
  level: 0
  school: conjuration
  classes: [sorcerer, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S
  duration: instant
  affects: 2
  targets: a creature that you see, or two within 5 ft. of each other
  save: { ability: dex, damage: 1d6 acid }
  grows: 1d6

- name: Aid
  level: 2
  school: abjuration
  classes: [cleric, paladin]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 8 hours
  targets: up to three creatures
  text: Each adds 5 to both its current and its maximum HP while the spell lasts.
  higher: 5 HP more for each slot level above 2nd.

- name: Alarm
  level: 1
  school: abjuration
  classes: [ranger, wizard]
  ritual: yes
  time: 1 minute
  range: 30 ft.
  components: V, S, M
  duration: 8 hours
  targets: a door, a window or an area up to a 20 ft. cube
  text: |-
    It goes off whenever a creature, Tiny or larger, touches or enters it, except those you exempt when casting. Choose the signal:
    - Mental: you alone notice, if within 1 mile, and it wakes you.
    - Audible: a bell rings for 10 seconds, heard to 60 ft.

- name: Alter Self
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 hour
  concentration: yes
  text: |-
    Choose one change; an action swaps it for another.
    - Aquatic Adaptation: you breathe water, and swim at your walking speed.
    - Change Appearance: take any looks and voice, even another race's, keeping your size, basic shape and statistics. An action changes them again.
    - Natural Weapons: your unarmed strikes are proficient and magical, deal 1d6 bludgeoning, piercing or slashing to suit what you grow, and add 1 to attack and damage rolls.

- name: Animal Friendship
  level: 1
  school: enchantment
  classes: [bard, druid, ranger]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 24 hours
  types: beast
  targets: a beast of Int 3 or less that you see, and that sees and hears you
  save: { ability: wis, conditions: charmed }
  text: Ends if you or a companion harms it.
  higher: One more beast for each slot level above 1st.

- name: Animal Messenger
  level: 2
  school: enchantment
  classes: [bard, druid, ranger]
  ritual: yes
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 24 hours
  targets: a Tiny beast that you see
  text: Give it up to 25 words, a place you have visited and a rough description of the recipient. It covers 25 miles in 24 hours, or 50 if it flies, and speaks in your voice, only to someone who fits. If time runs out on the way, the message is lost and it returns to where you cast.
  higher: 48 hours longer for each slot level above 2nd.

- name: Animal Shapes
  level: 8
  school: transmutation
  classes: [druid]
  time: 1 action
  range: 30 ft.
  components: V, S
  duration: 24 hours
  concentration: yes
  targets: any willing creatures that you see
  text: |-
    Each becomes a beast that you pick for it, at most Large and CR 4. On later turns, your action can give them new forms.
    - It uses the beast's statistics and HP, but its own alignment, Int, Wis and Cha.
    - It can do only what that body can, with no speech or spells. Its gear merges in and gives no benefit.
    - At 0 HP or death it changes back. On changing back it has its earlier HP, less any damage left over, and stays conscious unless that leaves 0.

- name: Animate Dead
  level: 3
  school: necromancy
  classes: [cleric, wizard]
  time: 1 minute
  range: 10 ft.
  components: V, S, M
  duration: instant
  targets: the bones or corpse of a Small or Medium humanoid
  text: |-
    Bones rise as a {monster skeleton}, a corpse as a {monster zombie}.
    - Bonus action: give one mental order to any of them within 60 ft., either next turn's move and action or a standing task, which they pursue until done. With no orders they only defend themselves.
    - They obey for 24 hours. Before that runs out, a casting can renew your hold on up to four for 24 hours, in place of raising one.
  higher: Raise or renew two more for each slot level above 3rd, each from its own remains.

- name: Animate Objects
  level: 5
  school: transmutation
  classes: [bard, sorcerer, wizard]
  time: 1 action
  range: 120 ft.
  components: V, S
  duration: 1 minute
  concentration: yes
  targets: up to ten nonmagical objects, not worn or carried
  text: |-
    A Medium one counts as two, a Large as four and a Huge, the limit, as eight. Each becomes a construct that serves you.
    - Con 10, Int 3, Wis 3, Cha 1; blindsight 30 ft., blind beyond. Speed 30 ft., flying and hovering if it has nothing to walk on, or 0 if fixed in place.
    - Its attack is one slam at 5 ft.: bludgeoning, or piercing or slashing if its shape suits.
    - Bonus action: give one mental order to any of them within 500 ft., either next turn's move and action or a standing task, which they pursue until done. With no orders they only defend themselves.
    - At 0 HP it is an object again, and takes any damage left over.
  tables:
    - title: Statistics by size
      rows:
        Tiny: AC 18, 20 HP, Str 4, Dex 18; +8 to hit, 1d4 + 4
        Small: AC 16, 25 HP, Str 6, Dex 14; +6 to hit, 1d8 + 2
        Medium: AC 13, 40 HP, Str 10, Dex 12; +5 to hit, 2d6 + 1
        Large: AC 10, 50 HP, Str 14, Dex 10; +6 to hit, 2d10 + 2
        Huge: AC 10, 80 HP, Str 18, Dex 6; +8 to hit, 2d12 + 4
  higher: Two more objects for each slot level above 5th.

- name: Antilife Shell
  level: 5
  school: abjuration
  classes: [druid]
  time: 1 action
  range: self
  components: V, S
  duration: 1 hour
  concentration: yes
  targets: 10 ft. radius that moves with you
  text: No creatures but undead and constructs can cross its edge or reach through. Spells, ranged weapons and reach weapons still pass. Ends if your movement forces a barred creature through it.

- name: Antimagic Field
  level: 8
  school: abjuration
  classes: [cleric, wizard]
  time: 1 action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes
  targets: 10 ft. radius that moves with you
  text: |-
    No spell can be cast inside, and all magic there is suppressed, except an artifact's or a deity's. Slots are still spent, and durations keep running.
    - Magic does nothing to a target inside, and its areas stop at the edge. Effects already on a creature or object pause while it is within.
    - Magic items are ordinary inside, as is a magic weapon whose wielder or target is inside. A weapon or missile regains its magic once wholly out.
    - Nothing teleports or shifts plane in or out. Portals and extradimensional openings shut while covered.
    - Summoned or magically made creatures and objects vanish until the field leaves their space.
    - Neither {spell dispel magic} and its like nor a second field affects it.

- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  classes: [druid, wizard]
  time: 1 hour
  range: 60 ft.
  components: V, S, M
  duration: 10 days
  targets: a creature or object up to Huge, or an area up to a 200 ft. cube
  text: |-
    Name a kind of intelligent creature, and choose an aura. One of that kind makes a Wis save on seeing the target or coming within 60 ft. On a failure:
    - Antipathy: it is frightened whenever it sees the target or is within 60 ft., and while so must move to the nearest safe place out of its sight.
    - Sympathy: each turn it moves to enter the area or get within reach of the target, and then will not leave. It saves again if the target harms it.
    With either, it saves again every 24 hours, and whenever it ends a turn over 60 ft. away with the target out of sight. Success frees it, and it knows the urge was magic. Any successful save gives immunity for 1 minute.

- name: Arcane Eye
  level: 4
  school: divination
  classes: [wizard]
  time: 1 action
  range: 30 ft.
  components: V, S, M
  duration: 1 hour
  concentration: yes
  text: You see through an invisible floating eye, which looks all ways and has darkvision 30 ft. An action moves it 30 ft., to any distance from you on the same plane. Solid things stop it, but a 1 inch gap lets it through.

- name: Arcane Hand
  level: 5
  school: evocation
  classes: [wizard]
  time: 1 action
  range: 120 ft.
  components: V, S, M
  duration: 1 minute
  again: yes
  concentration: yes
  attack: melee
  damage: 4d8 force
  text: |-
    The attack is the Clenched Fist below. A Large hand appears in an empty space that you see, without filling it: an object with AC 20, Str 26 (+8), Dex 10 and HP equal to your maximum; at 0 HP the spell ends. On casting, and as a bonus action on later turns, move it up to 60 ft. and choose one:
    - Clenched Fist: attack a creature or object within 5 ft. of it.
    - Forceful Hand: contest its Str against the Athletics of a creature within 5 ft., with advantage if that is Medium or smaller. A win pushes it any way you like, up to 5 ft. plus 5 ft. per point of your spellcasting modifier, and the hand follows.
    - Grasping Hand: grapple a creature up to Huge within 5 ft., using the hand's Str, with advantage if that is Medium or smaller. While it holds, a bonus action crushes for 2d6 bludgeoning plus your spellcasting modifier.
    - Interposing Hand: until given a new order, it keeps between you and one creature, giving you half cover from it. That creature can cross its space only with Str above 26, as difficult terrain.
  grows: 2d8
  higher: The crush grows by 2d6 for each such level.

- name: Arcane Lock
  level: 2
  school: abjuration
  classes: [wizard]
  time: 1 action
  range: touch
  components: V, S, M
  material: gold dust worth 25 gp, used up
  duration: until dispelled
  targets: a shut door, window, gate, chest or other way in
  text: It locks against all but you and those you name when casting, and the DC to break it or pick its locks rises by 10. A password, if you set one, lifts the spell for 1 minute when said within 5 ft.; {spell knock} lifts it for 10 minutes.

- name: Arcane Sword
  level: 7
  school: evocation
  classes: [bard, wizard]
  time: 1 action
  range: 60 ft.
  components: V, S, M
  material: a miniature platinum sword worth 250 gp
  duration: 1 minute
  again: yes
  concentration: yes
  targets: one target within 5 ft. of the floating sword that you create
  attack: melee
  damage: 3d10 force
  text: It attacks as it appears. After that, a bonus action moves it up to 20 ft. to a place that you see, and attacks again at any target.

- name: Arcanist's Magic Aura
  level: 2
  school: illusion
  classes: [wizard]
  time: 1 action
  range: touch
  components: V, S, M
  duration: 24 hours
  targets: a willing creature, or an object that nobody else wears or carries
  text: |-
    It misleads divination in one or both ways:
    - False Aura: to {spell detect magic} and its like, it seems magical, nonmagical or of a school that you pick. You may let anyone who handles an object sense the false magic.
    - Mask: spells and magical effects, such as Divine Sense or a {spell symbol | symbol's} trigger, treat it as the creature type or alignment that you pick.
    The same effect cast on it daily for 30 days lasts until dispelled.

- name: Astral Projection
  level: 9
  school: necromancy
  classes: [cleric, warlock, wizard]
  time: 1 hour
  range: 10 ft.
  components: V, S, M
  material: for each traveller, a jacinth worth 1,000 gp and a carved silver bar worth 100 gp, all used up
  duration: special
  targets: you and up to eight willing creatures
  text: |-
    You travel the Astral Plane as copies with the same statistics and gear; the casting is wasted if you are there already. Your bodies lie unconscious, unageing, and need no food or air.
    - What befalls a copy does not touch the body or outlast the return. But if an effect says that it cuts a traveller's silver cord, that traveller dies at once.
    - If you pass to another plane, or back to the one you left, your body and gear join you there.
    - Your action ends the spell for all. It ends for one traveller whose body or copy drops to 0 HP or suffers a successful {spell dispel magic}. With the cord whole, that traveller wakes in its body.
    - If you are sent back early, the rest stay and must find their own way, usually by dropping to 0 HP.

- name: Augury
  level: 2
  school: divination
  classes: [cleric]
  ritual: yes
  time: 1 minute
  range: self
  components: V, S, M
  material: divining tokens worth 25 gp
  duration: instant
  text: "Name something you mean to do within 30 minutes, and ask the oracle how it will go: weal (well), woe (badly), both, or nothing (neither). The omen ignores later changes, such as new spells or companions. Each earlier casting since your last long rest adds a 25% chance that the omen is random; roll for that when you act on it."

- name: Awaken
  level: 5
  school: transmutation
  classes: [bard, druid]
  time: 8 hours
  range: touch
  components: V, S, M
  material: an agate worth 1,000 gp, used up
  duration: instant
  targets: a beast or plant up to Huge, with Int 3 or less or none
  text: "It gains Int 10 and speaks one of your languages. A plant also gains movement and human senses: use fitting statistics, such as an {monster awakened shrub} or {monster awakened tree}. You have it charmed for 30 days, unless your side harms it sooner. Then ask the oracle whether it stays friendly, with odds set by how you treated it."
