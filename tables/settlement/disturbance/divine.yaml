title: Divine District Disturbance
about: Trouble among temples, shrines and pilgrims.
dice: d8
rows:
  - "**Right of Way.** Two processions have met, and neither god may be carried backwards. The bearers are beginning to buckle. Find a precedent with a DC {13 + tier} Religion check and gain {link fortune/boon | a boon}. Fail, and both blame you."
  - "**Third Hand.** Pilgrims have brought a saint's right hand to a temple that already has two. All three work miracles. The abbot asks you to find out whose the others are."
  - "**The Penitents.** Three hundred of them have come through the gate with whips, calling on the town to burn its comforts. They have started on the hospice's beds. Their leader knew you once, and might listen."
  - "**The Unwilling Prophet.** A crowd has decided that a fishwife is holy, and is tearing her shawl for relics. She wants to be smuggled home. Annoyingly, what she shouts at you comes true by evening."
  - "**Objection.** The deceased has sat up at his funeral to dispute the eulogy. He won't lie down until a certain woman has been told the truth, and the family is blocking the door. He picks you."
  - "**The Bell Won't Stop.** It rings by itself when a fiend is on holy ground. The gates are shut on {3d6 + 10} worshippers and you, until someone is named. A DC {14 + tier} Insight check spots the one who flinches before each stroke."
  - "**Evicted God.** Bailiffs are clearing a shrine with one worshipper left. She needs {10 x tier} gp or a congregation of five by sunset. As the idol is carried out, every well in the street begins to drop."
  - "**King for a Year.** A beggar has been fed and garlanded since last harvest, and has just learned how the festival ends. He is up the sacred tree. The priests will accept a substitute of equal worth, and he calls down to ask what you have got."
