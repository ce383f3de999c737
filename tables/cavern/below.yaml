title: The Level Below
about: What lies under a sinkhole, or at the foot of natural stairs.
dice: d4
rows:
  1-2:
    text: "Below is {link cavern/tunnel | a tunnel}."
    tags: [tunnel]
  3-4:
    text: "Below is {link cavern/chamber | a chamber}."
    tags: [chamber]
