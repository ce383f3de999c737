- name: Candle of Invocation
  type: wondrous item
  rarity: very rare
  attunement: yes
  text: |-
    Sacred to one god, whose alignment it has (choose or roll; {spell detect evil and good} shows it). Lighting it is an action. It gives dim light for 30 ft. and lasts 4 hours in all, counted in whole minutes.
    - In its light, creatures of its alignment have advantage on attacks, saves and checks.
    - Clerics and druids among them cast their prepared 1st-level spells, at 1st level, with no slot.
    - Or, on its first lighting, it can cast {spell gate}, which destroys it.
  tables:
    - title: Alignment
      dice: d20
      rows:
        1-2: Chaotic evil
        3-4: Chaotic neutral
        5-7: Chaotic good
        8-9: Neutral evil
        10-11: Neutral
        12-13: Neutral good
        14-15: Lawful evil
        16-17: Lawful neutral
        18-20: Lawful good

- name: Cape of the Mountebank
  type: wondrous item
  rarity: rare
  text: "Action, once a day (back at dawn): cast {spell dimension door}. Smoke lightly obscures the spaces where you leave and arrive, until your next turn ends or any wind clears it."

- name: Carpet of Flying
  type: wondrous item
  rarity: very rare
  text: "Action (command word): it takes to the air, and goes where you tell it while you are within 30 ft. It can bear up to double its load, at half speed. Choose or roll its size."
  tables:
    - title: Size
      dice: d100
      rows:
        1-20: 3 by 5 ft., load 200 lb., fly 80 ft.
        21-55: 4 by 6 ft., load 400 lb., fly 60 ft.
        56-80: 5 by 7 ft., load 600 lb., fly 40 ft.
        81-100: 6 by 9 ft., load 800 lb., fly 30 ft.

- name: Censer of Controlling Air Elementals
  type: wondrous item
  rarity: rare
  text: "Weighs 1 lb. Action, once a day (back at dawn), when incense burns in it: its command word calls an {monster air elemental}, as {spell conjure elemental} does."

- name: Chime of Opening
  type: wondrous item
  rarity: rare
  charges: 10
  text: "A 1 ft. tube of 1 lb. Action, 1 charge: ring it at a door, lid, lock or the like within 120 ft. that the sound can reach. One lock or latch opens or, if none is left, the thing itself. The tenth use cracks it for good."

- name: Circlet of Blasting
  type: wondrous item
  rarity: uncommon
  text: "Action, while worn: cast {spell scorching ray}."
  actions:
    - name: Scorching Ray
      uses: 1/day
      attack: ranged
      spell_attack: yes
      to_hit: 5
      range: 120
      damage: 2d6 fire
      text: Three rays, each rolled separately. Back at dawn.

- name: Cloak of Arachnida
  type: wondrous item
  rarity: very rare
  attunement: yes
  text: You resist poison damage. You climb at your walking speed, on walls and ceilings too, with hands free. No web can hold you; webs are only difficult terrain.
  actions:
    - name: Web
      uses: 1/day
      save: { dc: 13, ability: dex, conditions: restrained }
      text: "Action: cast {spell web}, over double its usual area. Back at dawn."

- name: Cloak of Displacement
  type: wondrous item
  rarity: rare
  attunement: yes
  text: You seem to stand a little way from where you are, so attacks on you have disadvantage. Taking damage stops this until your next turn starts. It also fails while you are incapacitated, restrained or unable to move.

- name: Cloak of Elvenkind
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: Hood up, you have advantage on Stealth checks to hide, and Perception checks to spot you have disadvantage. Raising or lowering the hood is an action.

- name: Cloak of Protection
  type: wondrous item
  rarity: uncommon
  attunement: yes
  text: The wearer has +1 to AC and saves.

- name: Cloak of the Bat
  type: wondrous item
  rarity: rare
  attunement: yes
  text: |-
    You have advantage on Stealth checks. In dim light or darkness you can also:
    - Fly at 40 ft., for as long as both hands hold its edges and you stay out of bright light.
    - As an action, once a day (back at dawn), {spell polymorph} yourself into a {monster bat}, keeping your Int, Wis and Cha.

- name: Cloak of the Manta Ray
  type: wondrous item
  rarity: uncommon
  text: Hood up, you breathe water and swim at 60 ft. Raising or lowering the hood is an action.

- name: Crystal Ball
  aliases: [Crystal Ball of Mind Reading, Crystal Ball of Telepathy, Crystal Ball of True Seeing]
  type: wondrous item
  rarity: [very rare, legendary]
  attunement: yes
  text: |-
    Touch it to cast {spell scrying} (DC 17). The plain ball is very rare. Three legendary kinds do more while you scry:
    - Mind Reading: as an action, cast {spell detect thoughts} (DC 17) on creatures that you see within 30 ft. of the sensor.
    - Telepathy: talk mind to mind with creatures that you see within 30 ft. of the sensor. Action, once a day (back at dawn): cast {spell suggestion} (DC 17) on one.
    - True Seeing: you have truesight for 120 ft. round the sensor.
    These extra spells need no concentration, and end when the scrying does.

- name: Cube of Force
  type: wondrous item
  rarity: rare
  attunement: yes
  charges: 36
  regains: 1d20
  text: |-
    Action: press a face and pay its charges (with too few, nothing happens). An unseen barrier, a 15 ft. cube, surrounds you and moves with you for 1 minute, or until the charges run out. Pressing another face changes it and restarts the minute. You cannot advance on a solid object that it keeps out. On faces 2 and 5, you may let walls, floors and ceilings through.
    The cube loses charges when these strike the barrier: {spell prismatic spray} 1d20, {spell disintegrate} 1d12, a {item horn of blasting} 1d10, {spell passwall} 1d6, {spell wall of fire} 1d4.
  tables:
    - title: Faces
      rows:
        1: Keeps out gas, wind and fog (1 charge).
        2: Keeps out nonliving matter (2 charges).
        3: Keeps out living matter (3 charges).
        4: Keeps out spell effects (4 charges).
        5: Keeps out everything (5 charges).
        6: Drops the barrier (free).

- name: Cubic Gate
  type: wondrous item
  rarity: legendary
  charges: 3
  regains: 1d3
  text: "Each face of this 3-inch cube leads to a plane: the Material, and five of your choice. Action, 1 charge: press a face once to cast {spell gate} to its plane, or twice to cast {spell plane shift} (DC 17) there."
