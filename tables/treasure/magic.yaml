title: Magic in Treasure
about: What a healing potion, a lesser item and a greater item are at each CR.
by: cr
columns: [Healing, Lesser, Greater]
rows:
  0-1:
    - a *potion of healing*
    - "{roll items/magic/common | a common item}"
    - "{roll items/magic/uncommon | an uncommon item}"
  2-4:
    - a *potion of healing*
    - "{d6: 1-3 {roll items/magic/common | a common item} | 4-6 {roll items/magic/uncommon | an uncommon item}}"
    - "{d6: 1-5 {roll items/magic/uncommon | an uncommon item} | 6 {roll items/magic/rare | a rare item}}"
  5-10:
    - a *potion of greater healing*
    - "{roll items/magic/uncommon | an uncommon item}"
    - "{roll items/magic/rare | a rare item}"
  11-16:
    - a *potion of superior healing*
    - "{roll items/magic/rare | a rare item}"
    - "{roll items/magic/very-rare | a very rare item}"
  17+:
    - a *potion of supreme healing*
    - "{roll items/magic/very-rare | a very rare item}"
    - "{roll items/magic/legendary | a legendary item}"
