title: Answers
about: Ask someone about one thing, once a day. Their attitude is −4 if they are hostile, −2 if wary, +2 if friendly or +4 if loyal.
dice: d12
modifier: attitude_bonus
variables:
  attitude_bonus: { label: Attitude, range: -4 to 4, default: 0 }
rows:
  0 or less: "**They report you.** Whoever would least like you to know hears by nightfall that you are asking."
  1-2: "**They refuse,** and look afraid. A DC {12 + tier} Intimidation or Persuasion check earns another roll."
  3: "**They lie.** A DC {11 + tier} Insight check shows which part is false. Their story runs on: {roll words/keywords | three keywords}."
  4-5: "**They do not know,** and send you to {roll known/person | someone else}."
  6:
    text: "**They name a price.** Help with what they want, and they will tell you: count that as a clue."
    tags: [want]
  7-8: "**They have heard talk,** which may bear on it. {roll people/rumour}"
  9-10: "**They saw a little.** Read it from these words: {roll words/keywords | three keywords}."
  11-12:
    text: "**They know.** This is a clue. Put one question on the matter to the Oracle, and they vouch for its answer."
    tags: [clue]
  13+:
    text: "**They confide in you.** This is a clue, and you learn their secret as well."
    tags: [clue, secret]
