- name: Universal Solvent
  type: wondrous item
  rarity: legendary
  text: "Action: empty the tube on a surface within reach, to dissolve 1 square foot of any adhesive, even {item sovereign glue}."
