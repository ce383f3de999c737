- name: Bit and Bridle
  aliases: [Bridle]
  type: tack
  cost: 2 gp
  weight: 1

- name: Breastplate Barding
  aliases: ["Barding, Breastplate"]
  type: tack
  group: barding
  cost: 1,600 gp
  weight: 40
  text: "Medium armour for a mount: AC 14 + its Dex (at most 2)."

- name: Camel
  type: mount
  cost: 50 gp
  text: "Speed 50 ft. Carries 480 lb., or pulls 2,400 lb. counting the vehicle. In a fight: {monster camel}."

- name: Carriage
  type: vehicle
  cost: 100 gp
  weight: 600
  text: A team pulls up to five times what its animals can carry between them, counting this weight. If proficient with land vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Cart
  type: vehicle
  cost: 15 gp
  weight: 200
  text: A team pulls up to five times what its animals can carry between them, counting this weight. If proficient with land vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Chain Mail Barding
  aliases: ["Barding, Chain Mail"]
  type: tack
  group: barding
  cost: 300 gp
  weight: 110
  strength: 13
  noisy: yes
  text: "Heavy armour for a mount: AC 16."

- name: Chain Shirt Barding
  aliases: ["Barding, Chain Shirt"]
  type: tack
  group: barding
  cost: 200 gp
  weight: 40
  text: "Medium armour for a mount: AC 13 + its Dex (at most 2)."

- name: Chariot
  type: vehicle
  cost: 250 gp
  weight: 100
  text: A team pulls up to five times what its animals can carry between them, counting this weight. If proficient with land vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Draft Horse
  aliases: ["Horse, Draft", Draught Horse, Carthorse]
  type: mount
  cost: 50 gp
  text: "Speed 40 ft. Carries 540 lb., or pulls 2,700 lb. counting the vehicle. In a fight: {monster draft horse}."

- name: Elephant
  type: mount
  cost: 200 gp
  text: "Speed 40 ft. Carries 1,320 lb., or pulls 6,600 lb. counting the vehicle. In a fight: {monster elephant}."

- name: Exotic Saddle
  aliases: ["Saddle, Exotic"]
  type: tack
  cost: 60 gp
  weight: 40
  text: Needed to ride a mount that flies or lives in water.

- name: Feed
  aliases: [Fodder, Animal Feed]
  type: tack
  cost: 5 cp
  weight: 10
  text: For one animal for a day.

- name: Galley
  type: vehicle
  cost: 30,000 gp
  text: Speed 4 mph. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Half Plate Barding
  aliases: ["Barding, Half Plate"]
  type: tack
  group: barding
  cost: 3,000 gp
  weight: 80
  noisy: yes
  text: "Medium armour for a mount: AC 15 + its Dex (at most 2)."

- name: Hide Barding
  aliases: ["Barding, Hide"]
  type: tack
  group: barding
  cost: 40 gp
  weight: 24
  text: "Medium armour for a mount: AC 12 + its Dex (at most 2)."

- name: Keelboat
  type: vehicle
  cost: 3,000 gp
  text: Speed 1 mph. For lakes and rivers. Downstream, add the current (usually 3 mph). Against any real current, animals must tow it from the bank. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Leather Barding
  aliases: ["Barding, Leather", Barding]
  type: tack
  group: barding
  cost: 40 gp
  weight: 20
  text: "Light armour for a mount: AC 11 + its Dex."

- name: Longship
  type: vehicle
  cost: 10,000 gp
  text: Speed 3 mph. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Mastiff
  type: mount
  cost: 25 gp
  text: "Speed 40 ft. Carries 195 lb., or pulls 975 lb. counting the vehicle. In a fight: {monster mastiff}."

- name: Military Saddle
  aliases: ["Saddle, Military"]
  type: tack
  cost: 20 gp
  weight: 30
  text: Advantage on checks to stay in the saddle.

- name: Mule
  aliases: [Donkey or Mule, Donkey]
  type: mount
  cost: 8 gp
  text: "Speed 40 ft. Carries 420 lb., or pulls 2,100 lb. counting the vehicle. In a fight: {monster mule}."

- name: Pack Saddle
  aliases: ["Saddle, Pack"]
  type: tack
  cost: 5 gp
  weight: 15

- name: Padded Barding
  aliases: ["Barding, Padded"]
  type: tack
  group: barding
  cost: 20 gp
  weight: 16
  noisy: yes
  text: "Light armour for a mount: AC 11 + its Dex."

- name: Plate Barding
  aliases: ["Barding, Plate"]
  type: tack
  group: barding
  cost: 6,000 gp
  weight: 130
  strength: 15
  noisy: yes
  text: "Heavy armour for a mount: AC 18."

- name: Pony
  type: mount
  cost: 30 gp
  text: "Speed 40 ft. Carries 225 lb., or pulls 1,125 lb. counting the vehicle. In a fight: {monster pony}."

- name: Riding Horse
  aliases: ["Horse, Riding", Horse]
  type: mount
  cost: 75 gp
  text: "Speed 60 ft. Carries 480 lb., or pulls 2,400 lb. counting the vehicle. In a fight: {monster riding horse}."

- name: Riding Saddle
  aliases: ["Saddle, Riding", Saddle]
  type: tack
  cost: 10 gp
  weight: 25

- name: Ring Mail Barding
  aliases: ["Barding, Ring Mail"]
  type: tack
  group: barding
  cost: 120 gp
  weight: 80
  noisy: yes
  text: "Heavy armour for a mount: AC 14."

- name: Rowboat
  aliases: [Rowing Boat]
  type: vehicle
  cost: 50 gp
  weight: 100
  text: Speed 1½ mph. For lakes and rivers. Downstream, add the current (usually 3 mph). Against any real current, animals must tow it from the bank. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Saddlebags
  aliases: [Saddlebag]
  type: tack
  cost: 4 gp
  weight: 8

- name: Sailing Ship
  type: vehicle
  cost: 10,000 gp
  text: Speed 2 mph. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Scale Mail Barding
  aliases: ["Barding, Scale Mail"]
  type: tack
  group: barding
  cost: 200 gp
  weight: 90
  noisy: yes
  text: "Medium armour for a mount: AC 14 + its Dex (at most 2)."

- name: Sled
  type: vehicle
  cost: 20 gp
  weight: 300
  text: A team pulls up to five times what its animals can carry between them, counting this weight. If proficient with land vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Splint Barding
  aliases: ["Barding, Splint"]
  type: tack
  group: barding
  cost: 800 gp
  weight: 120
  strength: 15
  noisy: yes
  text: "Heavy armour for a mount: AC 17."

- name: Stabling
  type: service
  cost: 5 sp
  text: For one animal for a day.

- name: Studded Leather Barding
  aliases: ["Barding, Studded Leather"]
  type: tack
  group: barding
  cost: 180 gp
  weight: 26
  text: "Light armour for a mount: AC 12 + its Dex."

- name: Wagon
  aliases: [Waggon]
  type: vehicle
  cost: 35 gp
  weight: 400
  text: A team pulls up to five times what its animals can carry between them, counting this weight. If proficient with land vehicles, add your proficiency bonus to checks to control it in a tight spot.

- name: Warhorse
  type: mount
  cost: 400 gp
  text: "Speed 60 ft. Carries 540 lb., or pulls 2,700 lb. counting the vehicle. In a fight: {monster warhorse}."

- name: Warship
  type: vehicle
  cost: 25,000 gp
  text: Speed 2½ mph. If proficient with water vehicles, add your proficiency bonus to checks to control it in a tight spot.
