title: Magic Items by Tier
about: One magic item, of a rarity that suits your tier.
dice: d20
column_by: tier
columns: [1, 2, 3, 4]
rows:
  1-4:
    - "{roll items/magic/common | a common item}"
    - "{roll items/magic/common | a common item}"
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/rare | a rare item}"
  5-11:
    - "{roll items/magic/common | a common item}"
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/rare | a rare item}"
    - "{roll items/magic/very-rare | a very rare item}"
  12-15:
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/rare | a rare item}"
    - "{roll items/magic/very-rare | a very rare item}"
  16-19:
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/rare | a rare item}"
    - "{roll items/magic/very-rare | a very rare item}"
    - "{roll items/magic/legendary | a legendary item}"
  20:
    - "{roll items/magic/rare | a rare item}"
    - "{roll items/magic/very-rare | a very rare item}"
    - "{roll items/magic/legendary | a legendary item}"
    - "{roll items/magic/legendary | a legendary item}"
