title: Humanoid Villain Features
about: What marks out a celestial, fey, giant or humanoid.
dice: d12
rows:
  - "A cloak sewn from the banners of those who came before you."
  - "Never touches the ground; servants unroll a carpet ahead."
  - "A silver jaw, unhooked for meals."
  - "Knits throughout every audience, a stitch for each death."
  - "Casts the shadow of a small child."
  - "A crossbow bolt through the skull, too dangerous to remove."
  - "Wears the key of every town they have taken."
  - "Goes barefoot in sackcloth among splendidly dressed guards."
  - "Looks at you only through a hand mirror."
  - "Ages from youth to dotage between dawn and dusk."
  - "Is attended by three doubles, who all flinch together."
  - "Has your eyes, and your way of standing."
