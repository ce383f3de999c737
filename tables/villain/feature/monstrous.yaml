title: Monstrous Villain Features
about: What marks out an aberration, beast, fiend, monstrosity, ooze or plant.
dice: d12
rows:
  - "A dead hero's sword is lodged in it, hilt outward."
  - "It speaks in the voice of whatever it last ate."
  - "Small white birds live on it, and scream when you approach."
  - "It still wears the jewelled collar that it outgrew."
  - "You can see its last meal through its side."
  - "Milk curdles and infants wake when it is a mile away."
  - "A smaller second head disagrees with the first."
  - "Worshippers have gilded as much of it as they could reach."
  - "It drags an anchor and thirty feet of chain."
  - "Among its limbs is one human hand, with a wedding ring."
  - "It takes on the colour of whatever stood there yesterday."
  - "Toadstools spring up in its tracks within the minute."
