title: Random Fight
about: A whole fight for your party, wherever you are, with the difficulty left to chance.
dice: d20
rows:
  1-10: "{roll fights/here, difficulty = easy | an easy fight}"
  11-15: "{roll fights/here, difficulty = medium | a medium fight}"
  16-18: "{roll fights/here, difficulty = hard | a hard fight}"
  19-20: "{roll fights/here, difficulty = deadly | a deadly fight}"
