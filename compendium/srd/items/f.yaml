- name: Feather Token
  aliases:
    - Anchor Feather Token
    - Bird Feather Token
    - Fan Feather Token
    - Swan Boat Feather Token
    - Tree Feather Token
    - Whip Feather Token
  type: wondrous item
  rarity: rare
  text: Works once, as an action. Choose or roll its kind. Another action dismisses a bird, fan, boat or whip.
  actions:
    - name: Lash
      only: whip token
      attack: melee
      spell_attack: yes
      to_hit: 9
      reach: 10
      damage: 1d6 + 5 force
      text: A bonus action, which can first fly the whip up to 20 ft.
  tables:
    - title: Kind
      dice: d100
      rows:
        1-20: Anchor. Touch a vessel, and nothing can move it for 24 hours, or until you touch it with the token again.
        21-35: Bird. Toss it up to get a {monster roc} that follows simple orders but cannot attack. It bears 500 lb. at 16 mph, or 1,000 lb. at half that, resting 1 hour for each 3 flown. It vanishes at 0 HP, or after a full day's flight (144 miles at full speed).
        36-50: Fan. Toss it up aboard a vessel. It fills one ship's sails, adding 5 mph for 8 hours.
        51-65: Swan boat. Touch water at least 60 ft. across to get a boat, 50 by 20 ft., that drives itself at 6 mph for 24 hours. An action aboard sets it moving or turns it up to 90°. It seats 32 up to Medium; a Large creature takes 4 places, and a Huge one 9.
        66-90: Tree. Touch free ground outdoors to raise an ordinary oak, 60 ft. tall, with a trunk 5 ft. thick and a crown 40 ft. across.
        91-100: Whip. Throw it up to 10 ft. to get a floating whip (see Lash). It lasts 1 hour, or until you are incapacitated or die.

- name: Figurine of Wondrous Power
  aliases:
    - Bronze Griffon Figurine of Wondrous Power
    - Ebony Fly Figurine of Wondrous Power
    - Golden Lions Figurine of Wondrous Power
    - Ivory Goats Figurine of Wondrous Power
    - Marble Elephant Figurine of Wondrous Power
    - Obsidian Steed Figurine of Wondrous Power
    - Onyx Dog Figurine of Wondrous Power
    - Serpentine Owl Figurine of Wondrous Power
    - Silver Raven Figurine of Wondrous Power
    - Bronze Griffon
    - Ebony Fly
    - Golden Lions
    - Ivory Goats
    - Marble Elephant
    - Obsidian Steed
    - Onyx Dog
    - Serpentine Owl
    - Silver Raven
    - Goat of Traveling
    - Goat of Travail
    - Goat of Terror
  type: wondrous item
  rarity: [uncommon, rare, very rare]
  text: |-
    Action (command word): throw it to the ground within 60 ft. If there is room, it comes alive, friendly to your party. It knows your languages and obeys your voice; without orders it only defends itself. It turns back when its time is up, at 0 HP, or if you use an action to touch it and repeat the word, and must then rest. All are rare but the raven and the steed.
    - Bronze griffon: a {monster griffon} for 6 hours; rests 5 days.
    - Ebony fly: a {monster giant fly}, which can be ridden, for 12 hours; rests 2 days.
    - Golden lions: a pair, used singly or together. Each is a {monster lion} for 1 hour; rests 7 days.
    - Ivory goats: a set of the next three.
    - Goat of traveling: as a {monster riding horse}. It has 24 charges, spent at 1 for each hour or part of one, in as many outings as you like. At 0 it rests 7 days and regains them all.
    - Goat of travail: a {monster giant goat} for 3 hours; rests 30 days.
    - Goat of terror: a {monster giant goat} that cannot attack, for 3 hours; rests 15 days. An action pulls off a horn, one a +1 lance and the other a +2 longsword, until it turns back.
    - Marble elephant: an {monster elephant} for 24 hours; rests 7 days.
    - Obsidian steed (very rare): a {monster nightmare} that fights only in its own defence, for 24 hours; rests 5 days. If you are good, each use has a 10% chance that it ignores all orders, even to turn back. Mount it then, and it takes you somewhere random in Hades and becomes a figurine.
    - Onyx dog: a {monster mastiff} for 6 hours; rests 7 days. It has Int 8, speaks Common, and sees in the dark and sees the invisible to 60 ft.
    - Serpentine owl: a {monster giant owl} for 8 hours; rests 2 days. It reaches you by telepathy anywhere on the same plane.
    - Silver raven (uncommon): a {monster raven} for 12 hours; rests 2 days. You can cast {spell animal messenger} on it at will.
  actions:
    - name: Aura of Terror
      only: ridden goat of terror
      targets: an enemy starting its turn within 30 ft.
      save: { dc: 15, ability: wis, conditions: frightened, fail: "of the goat for 1 minute, or until it turns back" }
      text: A victim saves again as each of its turns ends. Any success gives 24 hours' immunity.

- name: Flame Tongue
  type: weapon (any sword)
  rarity: rare
  attunement: yes
  text: "Bonus action (command word): light or douse the blade. Alight, it deals an extra 2d6 fire and gives bright light for 40 ft. and dim for 40 ft. more. Dropping or sheathing it puts it out."

- name: Folding Boat
  type: wondrous item
  rarity: rare
  text: |-
    A 4 lb. wooden box, 12 by 6 by 6 inches, that floats and can hold things. Each of its three command words takes an action:
    - Boat: 10 by 4 ft. and 2 ft. deep, for four Medium creatures, with two oars, anchor, mast and sail.
    - Ship: 24 by 8 ft. and 6 ft. deep, for fifteen, with deck, cabin, benches, five pairs of oars, steering oar, anchor, mast and sail.
    - Box, if nobody is aboard. Cargo that fits stays inside, and the rest is left out.
    Unfolded, it weighs what such a vessel would, and the box's contents are aboard.

- name: Frost Brand
  type: weapon (any sword)
  rarity: very rare
  attunement: yes
  text: Deals an extra 1d6 cold, and you resist fire while you hold it. In freezing air it gives bright light for 10 ft. and dim for 10 ft. more. Once an hour, drawing it can snuff every nonmagical flame within 30 ft.
