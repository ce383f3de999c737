title: Camp Disturbances
about: What wakes you.
dice: d100
marks: scene
rows:
  1-20: "**Loud noise.** {one of: Something heavy falls, and then again, nearer. | A horn blows three times and is cut off on the fourth. | Steel clashes close by, and someone begs for quarter. | Someone far off is calling a name, and it is nearly yours.} Go and look, or lie still."
  21-35: "**Indifferent animal.** {one of: A rat is head first in your rations, and has eaten a day's worth. | {if environment = aquatic: A seal in a harness surfaces beside you. | A saddled horse wanders in, with no rider.} | A bird settles on your pack, with a message tied to its leg. | A harmless snake has chosen your blanket for the warmth.}"
  36-50: "**Hostile animal.** {if environment = aquatic: A reef shark rams your boat. | {one of: A boar charges through the camp. | A wolf has crept up to the packs. | A giant lizard is dragging off your food. | A constrictor snake has hold of your ankle.}} Drive it off with a DC {11 + tier} Animal Handling or Intimidation check, or fight it and one more for each tier above the first."
  51-60: "**Dream or vision** of your quest. {one of: You see through your enemy's eyes as they give an order. | You reach your goal, and someone you trust is already there. | The people who rely on you lie dead in a row. | You make tomorrow's journey, and wake with wet feet.} One word stays with you: {roll words/keyword | a keyword}."
  61-80: "**Visitor.** Someone {one of: asks the way, and offers supper in return | stumbles on your camp, bleeding and pursued | is sitting across from you, and has put the kettle on | mistakes you for the people they came to meet}. {link people/npc | See who}"
  81-85: "**Thief.** Make a DC {12 + tier} Perception check. **Success:** you catch a wrist, and its owner offers {link people/rumour | information} to be let go. **Failure:** you lose {d6 x tier x 5} gp, and the tracks are fresh at dawn."
  86-90: "**Monster.** {roll realm/fight}"
  91:
    text: "**Natural disaster.** {one of: A wall of water bears down on you. | Lightning sets your camp alight. | {if environment = aquatic: A whirlpool opens under you. | The ground splits under the camp.} | A whirlwind tears through your camp.} Make a DC {12 + tier} Dexterity save, taking {dice (tier * 2)d6} damage of a fitting type, or half on a success. Your rest is lost."
    tags: [no rest]
  92-100: "**The weather turns.** {roll wilderness/weather, with d12 + 6 | Roll d12 + 6 for weather}"
