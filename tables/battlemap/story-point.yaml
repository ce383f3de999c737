title: Story Point
about: Roll the first time that a hero reaches a numbered point on the map.
dice: d100
rows:
  1-4: "**Encounter.** {roll battlemap/fight}"
  5-23: "**Bane,** on the hero who got here first. {roll fortune/bane}"
  24-27:
    text: "**Noticed.** The boss knows that you are coming. Monsters have advantage on checks to surprise you, and you have disadvantage on checks to surprise them."
    until: the next fight begins, or this quest ends
    ends: [fight begins, quest ends]
    tags: [noticed]
  28-31: "**Trap.** {roll traps/here}"
  32-35:
    text: "**Puzzle.** Make a DC {if crawl = simplified: {15 + tier} | {14 + tier}} Intelligence check. Gain 1 Clue Point if you solve it, and lose 1 if you don't."
    tags: [puzzle]
  36-39:
    text: "**Lost.** These walls all look alike. You can gain no Clue Points for 3 rounds."
    tags: [lost 3]
  40-59: "**Challenge.** {roll encounters/skill-challenge}"
  60-63: "**Insight.** {roll battlemap/insight}"
  64-67: "**Secret way.** A hidden door or a portal gives you two free moves."
  68-71:
    text: "**Clue.** Gain 1 Clue Point for {roll items/mundane | a mundane item}. What does it tell you?"
    tags: [clue]
  72-75: "**Loot.** {roll treasure/individual}"
  76-79: "**Random encounter.** {roll encounters/here}"
  80-95: "**Boon.** {roll fortune/boon}"
  96-100:
    text: "**Ally.** A sidekick of your own tier joins you until the quest is over. {link people/npc | Who are they?}"
    tags: [sidekick]
