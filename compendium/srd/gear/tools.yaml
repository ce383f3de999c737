- name: Alchemist's Supplies
  type: tool
  group: artisan's tools
  cost: 50 gp
  weight: 8
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Bagpipes
  type: tool
  group: musical instrument
  cost: 30 gp
  weight: 6
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Brewer's Supplies
  type: tool
  group: artisan's tools
  cost: 20 gp
  weight: 9
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Calligrapher's Supplies
  type: tool
  group: artisan's tools
  cost: 10 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Carpenter's Tools
  type: tool
  group: artisan's tools
  cost: 8 gp
  weight: 6
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Cartographer's Tools
  type: tool
  group: artisan's tools
  cost: 15 gp
  weight: 6
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Cobbler's Tools
  type: tool
  group: artisan's tools
  cost: 5 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Cook's Utensils
  type: tool
  group: artisan's tools
  cost: 1 gp
  weight: 8
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Dice Set
  aliases: [Dice, Gaming Set]
  type: tool
  group: gaming set
  cost: 1 sp
  text: If proficient, add your proficiency bonus to checks to play this game.

- name: Disguise Kit
  type: tool
  cost: 25 gp
  weight: 3
  text: If proficient, add your proficiency bonus to checks to change how someone looks.

- name: Drum
  type: tool
  group: musical instrument
  cost: 6 gp
  weight: 3
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Dulcimer
  type: tool
  group: musical instrument
  cost: 25 gp
  weight: 10
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Flute
  type: tool
  group: musical instrument
  cost: 2 gp
  weight: 1
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Forgery Kit
  aliases: [Forger's Kit]
  type: tool
  cost: 15 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks to fake a document.

- name: Glassblower's Tools
  type: tool
  group: artisan's tools
  cost: 30 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Herbalism Kit
  aliases: [Herbalist's Kit]
  type: tool
  cost: 5 gp
  weight: 3
  text: If proficient, add your proficiency bonus to checks to recognise or use herbs. You must be proficient to make {gear antitoxin} or a {gear potion of healing}.

- name: Horn
  type: tool
  group: musical instrument
  cost: 3 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Jeweller's Tools
  aliases: [Jeweler's Tools]
  type: tool
  group: artisan's tools
  cost: 25 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Leatherworker's Tools
  type: tool
  group: artisan's tools
  cost: 5 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Lute
  type: tool
  group: musical instrument
  cost: 35 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Lyre
  type: tool
  group: musical instrument
  cost: 30 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Mason's Tools
  type: tool
  group: artisan's tools
  cost: 10 gp
  weight: 8
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Navigator's Tools
  type: tool
  cost: 25 gp
  weight: 2
  text: If proficient, you can plot a course and read sea charts, and add your proficiency bonus to checks against getting lost at sea.

- name: Painter's Supplies
  type: tool
  group: artisan's tools
  cost: 10 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Pan Flute
  aliases: [Panpipes]
  type: tool
  group: musical instrument
  cost: 12 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Playing Cards
  aliases: [Playing Card Set, Cards, Deck of Cards]
  type: tool
  group: gaming set
  cost: 5 sp
  text: If proficient, add your proficiency bonus to checks to play this game.

- name: Poisoner's Kit
  type: tool
  cost: 50 gp
  weight: 2
  text: If proficient, add your proficiency bonus to checks to make or use poison.

- name: Potter's Tools
  type: tool
  group: artisan's tools
  cost: 10 gp
  weight: 3
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Shawm
  type: tool
  group: musical instrument
  cost: 2 gp
  weight: 1
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Smith's Tools
  type: tool
  group: artisan's tools
  cost: 20 gp
  weight: 8
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Thieves' Tools
  aliases: [Thief's Tools, Lockpicks]
  type: tool
  cost: 25 gp
  weight: 1
  text: File, picks, pliers, scissors and a mirror on a handle. If proficient, add your proficiency bonus to checks to pick a lock or disarm a trap.

- name: Tinker's Tools
  type: tool
  group: artisan's tools
  cost: 50 gp
  weight: 10
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Viol
  type: tool
  group: musical instrument
  cost: 30 gp
  weight: 1
  text: If proficient, add your proficiency bonus to checks to play it. Bards can use it as a focus for spells.

- name: Weaver's Tools
  type: tool
  group: artisan's tools
  cost: 1 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.

- name: Woodcarver's Tools
  type: tool
  group: artisan's tools
  cost: 1 gp
  weight: 5
  text: If proficient, add your proficiency bonus to checks in this craft.
