title: Patron's Rewards
about: What the patron promises. The villain's hoard is yours as well.
dice: d6
rows:
  - text: "{level * 60} gp, counted out in front of you and locked away until you return."
    tags: [reward]
  - text: "{level * 40} gp, and free bed and board in {the_town} for life."
    tags: [reward]
  - text: "{level * 30} gp, and a riding horse with its saddle."
    tags: [reward]
  - text: "{level * 30} gp, and a family heirloom: {roll items/magic/common | a common magic item}."
    tags: [reward]
  - text: "{level * 40} gp, and a letter that gives you advantage on Persuasion checks with anyone who knows {the_patron}."
    tags: [reward]
  - text: "{level * 50} gp, in small coins from a great many pockets."
    tags: [reward]
