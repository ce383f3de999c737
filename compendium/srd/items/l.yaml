- name: Lantern of Revealing
  type: wondrous item
  rarity: uncommon
  text: "Gives bright light for 30 ft. and dim for 30 ft. more. A pint of oil lasts 6 hours. Whatever is invisible shows in the bright light. Action: hood it, for 5 ft. of dim light."

- name: Luck Blade
  type: weapon (any sword)
  rarity: legendary
  attunement: yes
  charges: 1d4 - 1
  text: |-
    +1 to attack and damage rolls. Carried, it gives +1 to saves.
    - Luck, once a day (back at dawn), with no action: reroll one attack, check or save, and keep the new roll.
    - Wish, once a day (back at dawn): hold it and spend an action and 1 charge to cast {spell wish}. Charges never return.
