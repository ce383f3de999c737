- name: Vicious Weapon
  aliases: [Vicious]
  type: weapon (any)
  rarity: rare
  text: A natural 20 deals an extra 2d6, of the weapon's type.

- name: Vorpal Sword
  type: weapon (any sword that deals slashing damage)
  rarity: legendary
  attunement: yes
  text: |-
    +3 to attack and damage rolls. It ignores resistance to slashing. A natural 20 takes off one of the target's heads, killing it if it cannot live without.
    It deals an extra 6d8 slashing instead to a creature that has legendary actions, is immune to slashing, lacks or needs no head, or is too big to behead (ask the oracle).
