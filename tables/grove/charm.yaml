title: Dryad's Charms
about: Choose or roll. A charm takes an action unless it says otherwise, and is gone once used up.
rows:
  - '**Sap.** Three times, touch a creature to heal 2d8 + 3 hit points.'
  - '**Root.** Twice, cast *entangle* (DC 15) without a slot or concentration.'
  - '**Bark.** Once, as a reaction, turn to wood and take no damage from one attack.'
  - '**Birdsong.** Once, pass an Animal Handling or Persuasion check without rolling.'
  - '**Bramble.** Once, grow thorns through a gap in the fence: gain 2d6 Structural points.'
  - '**Loam.** Once, ask the ground to open: gain 2 empty graves, lined with moss.'
