title: A Villain's Garrison
about: Who or what is there, in a castle that is an adventure's lair.
dice: d12
rows:
  1-4: "Nobody, for the next {d10} minute(s)."
  5: "Sentries, who have not seen you. Slip past with a DC {11 + tier} Stealth check, or face {link fights/here, place = dungeon, difficulty = easy | an easy fight}."
  6-7: "A patrol. {roll fights/here, place = dungeon, difficulty = easy}"
  8: "The relief, half armed and at their food. They are surprised. {roll fights/here, place = dungeon, difficulty = medium}"
  9:
    text: "One of the old household, kept on to cook and carry. Win their trust with a DC {10 + tier} Persuasion check. What they let slip either way is a clue."
    tags: [clue]
  10: "Nobody, but they have left a trace. {roll clues/dungeon}"
  11: "A prisoner in irons, who will carry a torch and open one locked door if you free them. {link people/npc | See who}"
  12: "Plunder, not yet counted: {roll treasure/individual | a monster's treasure}."
