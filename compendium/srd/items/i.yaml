- name: Immovable Rod
  type: rod
  rarity: uncommon
  text: "Action: press its button to fix it in place, even in mid-air, until anyone uses an action to press it again. Over 8,000 lb. makes it let go and fall. An action and a DC 30 Str check shift it up to 10 ft."

- name: Instant Fortress
  type: wondrous item
  rarity: rare
  text: |-
    Action (command word): set down this 1-inch cube, and it grows into an adamantine tower, 20 ft. square and 30 ft. high. Another action and word shrink it, if it is empty.
    - It has two floors, arrow slits all round, a ladder, and a trapdoor to battlements. It cannot be toppled.
    - The door faces you and opens only at your word (a bonus action), never to {spell knock}, a {item chime of opening} or the like.
    - Door, roof and each wall have 100 HP. They ignore nonmagical weapons, bar siege weapons, and resist all else.
    - Only {spell wish} mends it, 50 HP to one part a casting, which counts as copying a spell of up to 8th level.
  actions:
    - name: Raise the Tower
      targets: all where it appears
      save: { dc: 15, ability: dex, damage: 10d10 bludgeoning, half: yes }
      text: Saved or not, each is pushed to a free space beside it. Unattended objects are pushed too, and take it all.

- name: Ioun Stone
  aliases:
    - Ioun Stone of Absorption
    - Ioun Stone of Agility
    - Ioun Stone of Awareness
    - Ioun Stone of Fortitude
    - Ioun Stone of Greater Absorption
    - Ioun Stone of Insight
    - Ioun Stone of Intellect
    - Ioun Stone of Leadership
    - Ioun Stone of Mastery
    - Ioun Stone of Protection
    - Ioun Stone of Regeneration
    - Ioun Stone of Reserve
    - Ioun Stone of Strength
    - Ioun Stone of Sustenance
  type: wondrous item
  rarity: [rare, very rare, legendary]
  attunement: yes
  text: |-
    Action: set it circling 1d3 ft. from your head, or stow it. It works only while circling, and then counts as worn. It has AC 24 and 10 HP, and resists all damage. Snatching it takes an action, and a hit on AC 24 or a DC 24 Acrobatics check.
    - Absorption (very rare): as a reaction, cancel a spell of up to 4th level, aimed at you alone by a caster you see. It burns out after 20 spell levels, and cannot cancel more levels than it has left.
    - Agility (very rare): +2 Dex, to at most 20.
    - Awareness (rare): you are never surprised.
    - Fortitude (very rare): +2 Con, to at most 20.
    - Greater Absorption (legendary): as Absorption, up to 8th level and for 50 levels.
    - Insight (very rare): +2 Wis, to at most 20.
    - Intellect (very rare): +2 Int, to at most 20.
    - Leadership (very rare): +2 Cha, to at most 20.
    - Mastery (legendary): +1 to your proficiency bonus.
    - Protection (rare): +1 AC.
    - Regeneration (legendary): heal 15 HP after each hour, unless at 0 HP.
    - Reserve (rare): works as a {item ring of spell storing} that holds 3 levels, and is found with 1d4 - 1 of them filled.
    - Strength (very rare): +2 Str, to at most 20.
    - Sustenance (rare): you need no food or drink.

- name: Iron Bands of Binding
  type: wondrous item
  rarity: rare
  text: A 1 lb. iron ball, thrown as an action with its command word. It closes up again on a miss, or when you free the captive as a bonus action. Anyone, the captive too, can use an action on a DC 20 Str check to destroy the bands; whoever fails cannot succeed for 24 hours.
  actions:
    - name: Throw
      uses: 1/day
      attack: ranged
      range: 60
      targets: one creature seen of up to Huge size
      conditions: restrained
      text: Attack with your Dex modifier + proficiency bonus. Back at dawn.

- name: Iron Flask
  type: wondrous item
  rarity: legendary
  text: |-
    Holds one creature, which does not age, breathe, eat or drink there. Action: let it out. For 1 hour it is friendly to your party and obeys you, and then it is itself again. In that hour, given no order or one likely to kill it, it only defends itself.
    Casting {spell identify} shows whether it is occupied, but not by what. For a flask just found, choose or roll.
  actions:
    - name: Trap
      targets: one native of another plane seen within 60 ft.
      save: { dc: 17, ability: wis, fail: shut in the flask until let out }
      text: Takes an action and the command word. A former captive saves with advantage.
  tables:
    - title: Inside
      dice: d100
      rows:
        1-50: Nothing
        51-54: A type 1 demon, such as a {monster vrock}
        55-58: A type 2 demon, such as a {monster hezrou}
        59-62: A type 3 demon, such as a {monster glabrezu}
        63-64: A type 4 demon, such as a {monster nalfeshnee}
        65: A type 5 demon, such as a {monster marilith}
        66: A type 6 demon, such as a {monster balor}
        67: A {monster deva}
        68-69: A greater devil
        70-73: A lesser devil
        74-75: A {monster djinni}
        76-77: An {monster efreeti}
        78-83: Any elemental
        84-86: An {monster invisible stalker}
        87-90: A {monster night hag}
        91: A {monster planetar}
        92-95: A {monster salamander}
        96: A {monster solar}
        97-99: A {monster succubus/incubus | succubus or incubus}
        100: A {monster xorn}
