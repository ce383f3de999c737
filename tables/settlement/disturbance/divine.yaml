title: Divine District Disturbance
about: Trouble among temples, shrines and pilgrims.
dice: d8
marks: scene
rows:
  - "**Right of Way.** Two processions have met, and neither god may be carried backwards. The bearers are beginning to buckle. Find a precedent with a DC {13 + tier} Religion check and gain {link fortune/boon | a boon}."
  - "**Third Hand.** Pilgrims have brought a saint's right hand to a temple that already has two. All three work miracles. The abbot asks you to find out whose the others are."
  - "**The Penitents.** Three hundred of them have come through the gate with whips, calling on the town to burn its comforts. They have started on the hospice's beds. The sick are lying in the road. A DC {14 + tier} Religion or Intimidation check turns the march away."
  - "**Alms Day.** Twice the usual crowd has come for bread, and the queue is breaking up. Keep order with a DC {11 + tier} Persuasion check. Whether or not you manage it, a priest heals you of {dice (tier)d8} damage."
  - "**Turned Faces.** Every statue in the district has turned overnight to face one house. Its tenant has barred the door, and a crowd is gathering. Through the shutter, she asks you to look at what she dug up."
  - "**The Bell Won't Stop.** It rings by itself when a fiend is on holy ground. The gates are shut on {3d6 + 10} worshippers and you, until someone is named. A DC {14 + tier} Insight check spots the one who flinches before each stroke."
  - "**Evicted God.** Bailiffs are clearing a shrine with one worshipper left. She needs {10 x tier} gp or a congregation of five by sunset. As the idol is carried out, every well in the street begins to drop."
  - "**King for a Year.** A beggar has been fed and garlanded since last harvest, and has just learned how the festival ends. He is up the sacred tree. The priests have sent for axes. They will take a white bull instead, if someone pays {20 x tier} gp for it by dusk."
