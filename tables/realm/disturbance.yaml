title: Camp Disturbances
about: What wakes you.
dice: d100
rows:
  1-20: "**Loud noise.** {one of: A tree comes down, and then another, nearer. | A horn blows three times and is cut off on the fourth. | A cart goes by at a gallop, with no lamps. | Someone far off is calling a name, and it is nearly yours.}"
  21-35: "**Indifferent animal.** {one of: A badger is head first in your rations, and has eaten a day's worth. | A saddled horse wanders in and starts to graze. | An owl drops a ring in the embers along with its supper. | A snake has chosen your blanket for the warmth.}"
  36-50: "**Hostile animal.** {one of: A boar charges through the camp. | A wolf has crept up to the packs. | A black bear wants its bed back. | A constrictor snake has hold of your ankle.} Drive it off with a DC {11 + tier} Animal Handling or Intimidation check, or fight it and one more for each tier above the first."
  51-60: "**Dream or vision** of your quest. {one of: You see through your enemy's eyes as they give an order. | You reach your goal, and someone you trust is already there. | A dead friend keeps handing you the same object. | You walk tomorrow's road, and wake with muddy feet.} One word stays with you: {roll words/keyword | a keyword}."
  61-80: "**Visitor.** Someone {one of: asks to share your fire | trips over your tent rope at a run | is sitting across from you, and has put the kettle on | mistakes you for the people they came to meet}. {link people/npc | See who}"
  81-85: "**Thief.** Make a DC {12 + tier} Perception check. **Success:** you catch a wrist, and its owner offers {link people/rumour | information} to be let go. **Failure:** you lose {d6 x tier x 5} gp, and the tracks are fresh at dawn."
  86-90: "**Monster.** {roll realm/fight}"
  91:
    text: "**Natural disaster.** {one of: A wall of floodwater bears down on you. | Wildfire closes on three sides. | The ground splits under the camp. | The slope above lets go.} Make a DC {12 + tier} Dexterity save, taking {dice (tier * 2)d6} damage of a fitting type, or half on a success. Your rest is lost."
    tags: [no rest]
  92-100: "**The weather turns.** {roll wilderness/weather, with d12 + 6 | Roll d12 + 6 for weather}"
