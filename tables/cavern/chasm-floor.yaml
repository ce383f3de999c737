title: Chasm Floors
about: What waits at the bottom of a chasm.
dice: d10
rows:
  1-4: "At the bottom is {link cavern/tunnel | a tunnel}, with {link d4 x cavern/feature | d4 features}."
  5-8: "At the bottom is {link cavern/chamber | a chamber}, with {link d4 x cavern/feature | d4 features}."
  9-10: "At the bottom is a lake, with {link d4 x cavern/feature | d4 features}."
