- name: Zombie
  size: medium
  type: undead
  alignment: neutral evil
  cr: 1/4
  environments: [coastal, dungeon, swamp, urban]
  ac: 8
  hp: 22
  hit_dice: 3d8 + 9
  speed: 20 ft.
  abilities: [13, 6, 16, 3, 6, 5]
  saves: { wis: 0 }
  immune: [poison]
  immune_conditions: [poisoned]
  senses: darkvision 60 ft.
  passive_perception: 8
  languages: understands those it knew in life, but can't speak
  traits:
    - name: Undead Fortitude
      text: When damage would take it to 0 HP, a Con save (DC 5 + the damage) leaves it on 1. No save against radiant or a critical hit.
  actions:
    - { name: Slam, attack: melee, to_hit: 3, reach: 5, damage: 1d6 + 1 bludgeoning }
