- name: Breastplate
  aliases: [Breastplate Armor, Breastplate Armour]
  type: armour
  group: medium
  cost: 400 gp
  weight: 20
  ac: 14
  text: 5 minutes to put on, 1 to take off. Help halves the time to take it off.

- name: Chain Mail
  aliases: [Chain Mail Armor, Chain Mail Armour]
  type: armour
  group: heavy
  cost: 75 gp
  weight: 55
  ac: 16
  strength: 13
  noisy: yes
  text: 10 minutes to put on, 5 to take off. Help halves the time to take it off.

- name: Chain Shirt
  aliases: [Chain Shirt Armor, Chain Shirt Armour]
  type: armour
  group: medium
  cost: 50 gp
  weight: 20
  ac: 13
  text: 5 minutes to put on, 1 to take off. Help halves the time to take it off.

- name: Half Plate
  aliases: [Half Plate Armor, Half Plate Armour]
  type: armour
  group: medium
  cost: 750 gp
  weight: 40
  ac: 15
  noisy: yes
  text: 5 minutes to put on, 1 to take off. Help halves the time to take it off.

- name: Hide Armour
  aliases: [Hide Armor, Hide]
  type: armour
  group: medium
  cost: 10 gp
  weight: 12
  ac: 12
  text: 5 minutes to put on, 1 to take off. Help halves the time to take it off.

- name: Leather Armour
  aliases: [Leather Armor, Leather]
  type: armour
  group: light
  cost: 10 gp
  weight: 10
  ac: 11
  text: 1 minute to put on or take off. Help halves the time to take it off.

- name: Padded Armour
  aliases: [Padded Armor, Padded]
  type: armour
  group: light
  cost: 5 gp
  weight: 8
  ac: 11
  noisy: yes
  text: 1 minute to put on or take off. Help halves the time to take it off.

- name: Plate Armour
  aliases: [Plate Armor, Plate, Full Plate, Plate Mail]
  type: armour
  group: heavy
  cost: 1,500 gp
  weight: 65
  ac: 18
  strength: 15
  noisy: yes
  text: 10 minutes to put on, 5 to take off. Help halves the time to take it off.

- name: Ring Mail
  aliases: [Ring Mail Armor, Ring Mail Armour]
  type: armour
  group: heavy
  cost: 30 gp
  weight: 40
  ac: 14
  noisy: yes
  text: 10 minutes to put on, 5 to take off. Help halves the time to take it off.

- name: Scale Mail
  aliases: [Scale Mail Armor, Scale Mail Armour]
  type: armour
  group: medium
  cost: 50 gp
  weight: 45
  ac: 14
  noisy: yes
  text: 5 minutes to put on, 1 to take off. Help halves the time to take it off.

- name: Shield
  aliases: [Wooden Shield]
  type: armour
  group: shield
  cost: 10 gp
  weight: 6
  ac: 2
  text: Takes one hand, and an action to put on or take off. A second shield adds nothing.

- name: Splint Armour
  aliases: [Splint Armor, Splint, Splint Mail]
  type: armour
  group: heavy
  cost: 200 gp
  weight: 60
  ac: 17
  strength: 15
  noisy: yes
  text: 10 minutes to put on, 5 to take off. Help halves the time to take it off.

- name: Studded Leather Armour
  aliases: [Studded Leather Armor, Studded Leather]
  type: armour
  group: light
  cost: 45 gp
  weight: 13
  ac: 12
  text: 1 minute to put on or take off. Help halves the time to take it off.
