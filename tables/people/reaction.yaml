title: Reactions
about: How someone takes to you. If you have met before, add −2 for hostile, −1 for wary, +1 for friendly or +2 for loyal.
dice: 2d6
rows:
  2 or less: "**Hostile.** They work against you when they safely can, and charge double."
  3-5: "**Wary.** They say as little as they can. A gift worth {tier * 5} gp earns another roll."
  6-8: "**Neutral.** They deal fairly, and do nothing for nothing."
  9-11: "**Friendly.** They will give you a meal, a bed or an introduction."
  12+: "**Loyal.** They will take one real risk for you, after which they are friendly."
