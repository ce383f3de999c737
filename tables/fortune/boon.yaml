title: Boons
about: A piece of luck that stays with one hero for a while. Note it down, with when it ends.
dice: d100
rows:
  1-2:
    group: In a fight
    text: "**Pricking Thumbs.** They sting just before trouble. You cannot be surprised, and have advantage on initiative."
    until: your next long rest
    ends: [long rest]
  3-4:
    text: "**Misdelivered Prayer.** Somebody's mother is praying hard, and has your name by mistake. When you would drop to 0 hit points, drop to {5 x tier} instead."
    until: you use it
  5-6:
    text: "**Swallowed Spark.** As an action, cough up a 15 ft. cone of flame: {dice (2 x tier)d6} fire damage, halved by a DC {12 + tier} Dexterity save."
    until: you use it
  7-8:
    text: "**Old Sergeant.** Your drill comes back, in the voice that taught it. Once a round, add 1d4 to an attack roll or to the save DC of one of your spells."
    until: the end of your next fight
    ends: [fight ends]
  9-10:
    text: "**Bark.** It creeps over your ribs and shoulders, and smells of rain. You have +1 to AC."
    until: you take fire damage, or the next dawn
    ends: [dawn]
  11-12:
    text: "**Six Spare Seconds.** A falling leaf hangs still as you pass. Take one extra action on your turn."
    until: you use it
  13-14:
    text: "**Giant's Breakfast.** You feel warm, fed and strong. Gain {5 x tier + 3} temporary hit points."
    until: they are gone, or your next long rest
    ends: [long rest]
  15-16:
    text: "**Loose Thread.** You can see where things would come apart. Turn one of your hits into a critical hit, or make one foe roll a save against you with disadvantage."
    until: you use it
  17-18:
    text: "**The Stray.** A one-eared **mastiff** with {10 x tier} hit points decides that you are its business. It acts after you, and adds your proficiency bonus to its attacks."
    until: you next sleep in a town
  19-20:
    text: "**Eel's Manners.** Opportunity attacks against you have disadvantage, and you slip any grapple for 5 ft. of movement."
    until: your next long rest
    ends: [long rest]
  21-22:
    text: "**Long Odds.** Being cornered steadies you. While two or more foes are within 5 ft., you have +2 to AC."
    until: you have won three fights
  23-24:
    text: "**Wrong Address.** As a reaction when a ranged attack hits you, send it on to another creature within 30 ft., using the same attack roll."
    until: you use it
  25-26:
    text: "**Salamander's Kiss.** A small scorch mark appears on your brow. You have resistance to fire damage."
    until: you are next soaked to the skin
  27-28:
    text: "**Mule's Mind.** You set your jaw. Turn a failed save against being charmed, frightened, paralyzed or stunned into a success."
    until: you use it
  29-30:
    text: "**Red Stitches.** A needle that you cannot see follows you about. As a bonus action, let it work, and regain {dice (2 x tier)d8} hit points."
    until: you use it
  31-32:
    text: "**Heirloom Grudge.** You dream of kin slaughtered by {d6: 1 beasts | 2 undead | 3 giants | 4 fiends | 5 monstrosities | 6 dragons}. Once a turn, deal one of them an extra {dice (tier)d4} damage."
    until: you gain a level
    ends: [new level]
  33-34:
    text: "**Dreadful Reputation.** Your foes have heard that you spare nobody. When the first of them falls, each of the rest makes a DC {11 + tier} Wisdom save or is frightened of you for a round."
    until: the end of your next fight
    ends: [fight ends]
  35-36:
    group: On the way
    text: "**Owl's Loan.** Your eyes turn round and orange. You have darkvision to 60 ft., or 60 ft. more if you had it already."
    until: the third dawn from now
  37-38:
    text: "**Downhill Both Ways.** The miles come easily. Your speed rises by 10 ft., and your party travels a quarter as far again each day."
    until: you reach a settlement
  39-40:
    text: "**Locksmith's Knuckle.** Rap twice on any lock or barred door that is not magical, and it opens without a sound."
    until: you use it
  41-42:
    text: "**Someone Else's Mistake.** You recall, vividly, dying here. The next trap that you would set off, you notice in time and step around."
    until: it saves you
  43-44:
    text: "**Gills.** They itch under your collar. You can breathe water, and you swim as fast as you walk."
    until: seven days have passed
  45-46:
    text: "**Thistledown.** You weigh about as much as your hat. Falls do you no harm, you jump twice as far, and pressure plates ignore you."
    until: your next long rest
    ends: [long rest]
  47-48:
    text: "**A Night in a Nutshell.** Crack this walnut and shut your eyes for one minute to gain the benefit of a short rest."
    until: you use it
  49-50:
    text: "**The Vigil.** Someone you have buried sits at the edge of the firelight, facing outward. Nothing surprises you while you rest."
    until: you have taken three long rests
  51-52:
    text: "**Packed by a Wiser You.** Reach into your pack and find one piece of ordinary gear, worth up to {25 x tier} gp, that you do not recall buying."
    until: you use it
  53-54:
    text: "**Gossiping Door.** Lay your ear to any door, and it tells you how many creatures are behind it and what they are doing."
    until: you have asked three doors
  55-56:
    text: "**Itchy Palm.** It points you to the loose board and the false bottom. Roll your next hoard twice, and keep the one that you prefer."
    until: you use it
  57-58:
    text: "**Ivy Fingers.** Tiny rootlets fringe your hands. You climb as fast as you walk."
    until: your next long rest
    ends: [long rest]
  59-60:
    text: "**Moth's Tread.** Even your buckles hush. You have advantage on Stealth checks, and your armor imposes no disadvantage on them."
    until: you next attack or cast a spell
  61-62:
    text: "**Hedgerow Larder.** Berries ripen and springs rise as you pass. Your party needs no rations or water, and you have advantage on saves against exhaustion."
    until: you kill a beast, or ten days have passed
  63-64:
    text: "**Tug of the Sleeve.** Name a person or object that you have seen. A small hand pulls you towards it whenever you stand still."
    until: you find it, or this quest ends
    ends: [quest ends]
  65-66:
    text: "**Mortar's Courtesy.** As an action, step through up to 5 ft. of wall, with one companion. The stones shuffle back afterwards."
    until: you use it
  67-68:
    text: "**Journeyman's Hands.** A passing worker shows you the knack. Gain proficiency in one skill or tool of your choice."
    until: you gain a level
    ends: [new level]
  69-70:
    group: Among people
    text: "**Family Resemblance.** You have a face that reminds people of home. You have advantage on your first Persuasion check with each stranger."
    until: you leave the next settlement that you visit
  71-72:
    text: "**Taste of Tin.** A deliberate lie, spoken to your face, floods your mouth with it."
    until: you have caught three lies
  73-74:
    text: "**Paid in Advance.** Someone in a green hood is a day ahead of you, settling your bills. Your party's meals, beds and tolls are free."
    until: seven days have passed
  75-76:
    text: "**Ferryman's Tongue.** You cough up river water, and can understand and speak every language."
    until: the third dawn from now
  77-78:
    text: "**On the List.** One guard, clerk or doorkeeper of your choice finds your name already written down, and waves your party through."
    until: you use it
  79-80:
    text: "**Unsaid.** Take back the last minute of a conversation, failed checks and all. Only you recall it."
    until: you use it
  81-82:
    text: "**Horse Trader's Eyebrow.** Raise it, and one price of up to {200 x tier} gp falls by half."
    until: you use it
  83-84:
    text: "**The Ballad.** A song of your deeds has gone ahead. You have advantage on Intimidation and Performance checks once you give your name."
    until: you are seen to run from a fight
  85-86:
    text: "**Confessor's Face.** Sit beside someone who is not hostile for ten minutes, and they tell you what they are hiding."
    until: you use it
  87-88:
    text: "**Freedom of the Barnyard.** You can talk with beasts, as with *speak with animals*."
    until: you next eat meat, or three days have passed
  89-90:
    text: "**Part of the Furniture.** While you carry a bucket, a broom or a tray, humanoids assume that you work here. You have advantage on checks to keep it so."
    until: you draw a weapon, or the next dawn
    ends: [dawn]
  91-92:
    text: "**Old Law of Bread.** Hold out food to a foe who understands you, before blows are struck. It must hear you out for a minute, and you may leave unharmed."
    until: you use it
  93-94:
    group: Anywhere
    text: "**Last Word.** One corpse of your choice, if it has a jaw, answers one question truthfully and then begs to be buried."
    until: you use it
  95-96:
    text: "**Three Cherry Stones.** Spit one out to reroll any d20 of yours, and keep the new roll."
    until: all three are spent
  97-98:
    text: "**Thumb on the Scales.** After the Oracle answers a question about luck or chance, turn a no into a plain yes."
    until: you use it
  99-100:
    text: "**A Small God's Only Follower.** The god of one particular footbridge has chosen you, and has nobody else to watch over. You have +1 to all saving throws."
    until: this quest ends
    ends: [quest ends]
