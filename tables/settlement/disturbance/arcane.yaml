title: Arcane District Disturbance
about: Trouble among wizards, alchemists and their neighbours.
dice: d8
marks: scene
rows:
  - "**This Way Up.** Gravity has reversed in one lane. Residents hang from their railings, feet to the sky, and a baker's grip is going. Reach her with a DC {12 + tier} Athletics check before the apprentice responsible finds the right page."
  - "**Familiar Trouble.** Every owl, toad and cat has left its master to sit in a ring round one cellar door. None has blinked since dawn. The wizards offer {25 x tier} gp to anyone who will knock."
  - "**Rain on the Circle.** A devil was summoned in a courtyard, in chalk, and clouds are gathering. The summoner has fainted. The devil, all courtesy, suggests that you might like to agree terms while it still needs to."
  - "**Mixed Drains.** Two alchemists emptied their vats at once, and violet foam is rising through the gratings. Close the sluice and both will give you a potion of healing, but you must wade: {link fortune/wild-magic | roll a surge}."
  - "**The Same Minute.** A man drops a flask, swears, and drops it again. The loop has swallowed {2d4} bystanders and is widening. A DC {14 + tier} Sleight of Hand check catches the flask. Fail, and you lose an hour."
  - "**Spilt Reagents.** A carrier's cart has overturned, and jars of acid are rolling downhill. Stop them with a DC {12 + tier} Dexterity check for {10 x tier} gp. Fail, and take {dice (tier)d6} acid damage."
  - "**Vacant Possession.** A tower vanished at dawn, leaving its lodger on an invisible fifth floor. He can see what else has got loose in there, and will call directions if you come up."
  - "**Paid Subjects.** {2d6} beggars took a silver each to test a tonic, and have been put out in the lane, blind. The alchemist is loading a cart. Her notes, which a healer would need, are in its front box."
