- name: Oathbow
  type: weapon (longbow)
  rarity: very rare
  attunement: yes
  text: |-
    As you shoot, you may speak its oath to make the target your sworn enemy, until it dies or the seventh dawn comes. You can have only one, and after its death must wait for dawn to swear again.
    Shots at it with this bow have advantage, ignore long range and all but total cover, and deal an extra 3d6 piercing. While it lives, you attack at disadvantage with any other weapon.

- name: Oil of Etherealness
  type: potion
  rarity: rare
  text: "Takes 10 minutes to spread on a creature and its gear: one vial up to Medium, and one more for each size above. It gives the effect of {spell etherealness} for 1 hour."

- name: Oil of Sharpness
  type: potion
  rarity: very rare
  text: Takes 1 minute to spread on one weapon, or five pieces of ammunition, that slashes or pierces. For 1 hour they are magical, with +3 to attack and damage rolls.

- name: Oil of Slipperiness
  type: potion
  rarity: uncommon
  text: "Takes 10 minutes to spread on a creature and its gear: one vial up to Medium, and one more for each size above. It gives the effect of {spell freedom of movement} for 8 hours. Or pour it out as an action, to make a 10 ft. square of {spell grease} for 8 hours."

- name: Orb of Dragonkind
  type: wondrous item
  rarity: artifact
  attunement: yes
  charges: 7
  regains: 1d4 + 3
  text: |-
    A 10-inch crystal globe, twice that in use, with an evil dragon's essence inside. Action (command word): gaze in and make a DC 15 Cha check, whose result stands while you stay attuned.
    Fail, and it charms you. You cannot choose to end the attunement, and it casts {spell suggestion} (DC 18) on you at will, for its own evil ends (ask the oracle).
    Succeed, and you control it. As an action you can then:
    - Cast, at DC 18 and for these charges: {spell daylight} 1, {spell death ward} 2, {spell scrying} 3. Casting {spell detect magic} is free.
    - Once an hour, call every evil dragon within 40 miles, bar gods, straight to the orb. They may arrive angry.
    Each orb also has two minor boons, one minor drawback and one major drawback, of your choice. Almost nothing harms it, but {spell disintegrate} or a solid hit from a +3 weapon destroys it.
  actions:
    - name: Cure Wounds
      cost: 3
      heals: 5d8
      text: "Action, if you control it: {spell cure wounds} at 5th level. Add your spellcasting modifier."
