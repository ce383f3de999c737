title: Strictness of Rule
about: How tight a grip the ruler keeps. Add its disorder to every roll for a disturbance.
dice: d20
rows:
  1-2: "**Lawless.** The ruler is a name on a seal, and the watch works for whoever paid last. Disorder +4.{set disorder = 4}"
  3-5: "**Easy-going.** The ruler is kindly and much imitated in taverns. The watch arrives in time to sweep up. Disorder +2.{set disorder = 2}"
  6-8: "**Hands off.** Murder and arson bring the watch out. Anything less is between you and your neighbour. Disorder +1.{set disorder = 1}"
  9-13: "**Practical.** The ruler keeps things running, and the watch grumbles but comes when called. Disorder 0.{set disorder = 0}"
  14-17: "**Firm.** Order is the ruler's pride. The watch has good wages, good boots, and your description already. Disorder −1.{set disorder = -1}"
  18-19: "**Harsh.** A rude word can earn a cell. The watch misses nothing, because it dare not. Disorder −3.{set disorder = -3}"
  20: "**Tyranny.** People hang for a stolen loaf. The watch may hurt whom it likes, and does. Disorder −5.{set disorder = -5}"
