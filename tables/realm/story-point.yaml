title: Realm Story Point
about: Roll on reaching a numbered point; once you have seen the roll, each Clue Point that you spend moves it 10 up or down.
dice: d100
rows:
  1-4: "**Encounter.** {roll realm/fight}"
  5-23: "**Bane,** on the hero who got here first. {roll fortune/bane, place = wilderness | Roll a bane}"
  24-29:
    text: "**Feature,** and it matters to your quest. Gain 1 Clue Point. {roll 6d12/wilderness-feature, place = wilderness | Roll a wilderness feature}"
    tags: [clue]
  30-34: "**Trap.** {roll traps/wilderness}"
  35-55: "**Challenge.** {roll encounters/skill-challenge, place = wilderness | Roll a skill challenge}"
  56-59: "**Insight.** {roll realm/insight}"
  60-65:
    text: "**Clue.** Gain 1 Clue Point. You find {roll items/mundane | a mundane item}: decide what it tells you."
    tags: [clue]
  66-79:
    text: "**Random encounter,** bound up with your quest. Gain 1 Clue Point. {roll encounters/here, place = wilderness | Roll a wilderness encounter}"
    tags: [clue]
  80-95: "**Boon.** {roll fortune/boon, place = wilderness | Roll a boon}"
  96-100: "**Ally.** A sidekick of your own tier travels with you until the quest is over. {link people/npc | See who}"
