title: Dragon Villain Features
about: What sets this dragon apart from others of its colour.
dice: d8
rows:
  - "One wing is patched with the mainsail of a royal flagship."
  - "Coins have grown into its belly, the kings' faces outward."
  - "It has lost its voice, and a captive herald does the threats."
  - "A treaty is engraved on its horns, with one clause filed off."
  - "It wears the saddle of a rider that it will not discuss."
  - "Its own breath has eaten away half its lip, leaving a grin."
  - "It has painted itself gold, and avoids the rain."
  - "It carries an egg everywhere, long since turned to stone."
