title: Banes
about: A piece of ill luck that dogs one hero for a while. It never takes your last hit point.
dice: d100
rows:
  1-2:
    group: In a fight
    text: "**After You.** Dread roots you to the spot. You act last in initiative."
    until: the end of your next fight
    ends: [fight ends]
  3-4:
    text: "**Buttered Fingers.** When you roll a 1 or 2 on an attack, or a foe rolls a 20 on a save against you, whatever you hold skids 10 ft. away."
    until: your next long rest
    ends: [long rest]
  5-6:
    text: "**Painted Target.** Red rings appear between your shoulders. Ranged attacks against you have +2 to hit unless you have cover."
    until: you spend a short rest scrubbing with soap or strong drink
  7-8:
    text: "**Fair Warning.** You must announce yourself, by name, before you strike. You cannot surprise anyone."
    until: you have won two fights
  9-10:
    text: "**Somebody's Old Wound.** It opens in your thigh, and weeps. In any round in which you move over half your speed, you have −2 to AC."
    until: you receive magical healing, or finish a long rest
    ends: [long rest]
  11-12:
    text: "**Leech's Share.** Something far away is getting better at your expense. Whenever you regain hit points, you regain {2 x tier} fewer (minimum 1)."
    until: your next long rest
    ends: [long rest]
  13-14:
    text: "**Tinder.** Your hair crackles and your clothes smell of hay. The next fire damage that you take is increased by {dice (tier)d6}."
    until: you are burnt, or wade in up to your neck
  15-16:
    text: "**Easily Bored.** If you use the same weapon or spell on two turns running, it deals half damage the second time."
    until: the end of your next fight
    ends: [fight ends]
  17-18:
    text: "**Sea Legs.** The ground has a swell that only you can feel. When a melee hit deals you {5 x tier} damage or more, make a DC 10 Dexterity save or fall prone."
    until: your next short or long rest
    ends: [short rest, long rest]
  19-20:
    text: "**Soft Heart.** The last scream stays with you. You have disadvantage on attacks against a foe below half its hit points, unless you offered it mercy this fight."
    until: a foe accepts your mercy, or three days have passed
  21-22:
    text: "**Late to the Funeral.** The next creature that you kill gets up again on its turn with 1 hit point, and attacks you."
    until: one has risen
  23-24:
    text: "**Hot Feet.** Any ground that you stand on begins to smoke. In a fight, take {tier} fire damage if you end a turn where you began it."
    until: the end of your next fight
    ends: [fight ends]
  25-26:
    text: "**Nursery Terror.** The thing from under your childhood bed has lent its face to your foes. You are frightened of the largest of them for the first round of each fight."
    until: you deal the last blow to a foe that frightened you
  27-28:
    text: "**Sympathy Pains.** The first time in each fight that you deal damage, you take {dice (tier)d4} psychic damage and feel the wound open in your own flesh."
    until: your next long rest
    ends: [long rest]
  29-30:
    text: "**Stolen Thunder.** Lightning flickers, and no sound follows. Your next natural 20 counts as a 10."
    until: you roll a 20
  31-32:
    text: "**Clotted Bottles.** Your potions thicken to a paste. Each takes two actions to swallow, which may be on different turns."
    until: you warm them by a fire through a long rest
  33-34:
    text: "**Blinkers.** You see only what is straight ahead. You cannot make opportunity attacks, and your passive Perception falls by 5."
    until: the next dawn
    ends: [dawn]
  35-36:
    group: On the way
    text: "**Belled.** An unseen cowbell hangs at your neck. You have disadvantage on Stealth checks unless you keep one hand on the clapper."
    until: the third dawn from now
  37-38:
    text: "**Thrifty Light.** Every light that you carry or make, magical or not, reaches half as far. So does your darkvision."
    until: you next see a sunrise
    ends: [dawn]
  39-40:
    text: "**Lodger.** Something long turns over in your gut. You need double rations, and regain no Hit Dice after a day without them."
    until: you starve it out with a whole day's fast
  41-42:
    text: "**Personal Weather.** A cloud the size of a cartwheel drizzles on you, indoors and out. Your unshielded flames go out, and your trail is plain to anyone."
    until: you make someone laugh with a DC 12 Performance check, tried once a day
  43-44:
    text: "**Doors Take Offence.** Each closed door sticks for you. Force it with a noisy DC {10 + tier} Strength check, or spend a minute apologising."
    until: your next long rest
    ends: [long rest]
  45-46:
    text: "**Left for Right.** They have changed places. At each fork or junction, roll a d6: on 1–2 you take a way that you did not choose."
    until: you have gone wrong twice
  47-48:
    text: "**Homesick Gold.** Your coins are cold, and smell of wet earth. Each dawn, one in twenty of those you carry has gone."
    until: you bury 10 gp and leave it there
  49-50:
    text: "**Gravy.** You smell delicious. Beasts and monstrosities notice you within 60 ft., and attack you before anyone else."
    until: you bathe in running water
  51-52:
    text: "**The Passenger.** A drowned man whom nobody else can see clings to your back. Your speed falls by 5 ft."
    until: you carry him to a temple, a graveyard or a decent inn
  53-54:
    text: "**Night Shift.** You spend your dreams rowing a galley. A long rest restores all but {3 x tier} of your hit points, and you wake with blisters."
    until: the galley makes port, after three long rests
  55-56:
    text: "**Minnow Letters.** Writing darts away from your eye. You cannot read signs, maps or scrolls, though you can still puzzle out your own spellbook."
    until: someone reads a story aloud to you, or three days have passed
  57-58:
    text: "**Knots Won't Hold.** Laces, straps and ropes all work loose. You have disadvantage on checks to climb, and any rope that you tie gives way after a minute."
    until: your next long rest
    ends: [long rest]
  59-60:
    text: "**Pawned.** The last tool or piece of adventuring gear that you used turns into a pawn ticket. Weapons, armor and whatever you need for spells are safe."
    until: you hand the ticket and 5 gp to any merchant
  61-62:
    text: "**Must Touch.** On seeing a lever, bell pull or unattended jewel, make a DC {10 + tier} Wisdom save or try it at once."
    until: you have given in once, or resisted three times
  63-64:
    text: "**Lead Bones.** Your limbs ache and drag. You jump half as far, and have disadvantage on checks to swim or be quiet on stairs."
    until: the next dawn
    ends: [dawn]
  65-66:
    text: "**The Crier.** A magpie follows you, announcing where you have camped. Whenever you rest, roll a d6: on a 1, you have {link encounters/here | an encounter}."
    until: you buy it off with a gem or a silver mirror
  67-68:
    text: "**Pocket Winter.** It is midwinter wherever you stand. Unless you rest beside a fire, each Hit Die that you spend heals half as much."
    until: you eat a hot meal that someone else has cooked
  69-70:
    group: Among people
    text: "**Plain Speaking.** You cannot say anything that you know to be false. You may still keep quiet, or choose your truths with care."
    until: you admit something that costs you
  71-72:
    text: "**Poster Face.** You are the image of a notorious grave robber. Guards stop you on sight: talk your way on with a DC {11 + tier} Persuasion check, or lose an hour and {5 x tier} gp."
    until: you leave the next settlement that you visit
  73-74:
    text: "**Rich Man's Nose.** Traders take you for wealthy. Everything costs you a quarter more."
    until: you give a day's spending to a beggar
  75-76:
    text: "**Couplets.** You speak only in rhyme. You have disadvantage on Charisma checks unless you, the player, supply the couplet."
    until: the third dawn from now
  77-78:
    text: "**Slips the Mind.** People forget you an hour after you leave. Get any promise or reward in writing."
    until: seven days have passed
  79-80:
    text: "**Can't Say No.** You must agree to the next favour asked of you that is neither wicked nor suicidal, and refuse payment."
    until: you have done the favour
  81-82:
    text: "**Honest Shadow.** It acts out what you really think of people. You have disadvantage on Deception and Persuasion checks in bright light."
    until: you gain a level
    ends: [new level]
  83-84:
    text: "**Hooves Know.** You smell of the slaughterhouse. No mount will carry you without a DC {11 + tier} Animal Handling check each hour, and dogs bark as you pass."
    until: you free or heal an animal
  85-86:
    text: "**Uninvited.** You cannot enter a home, shop or inn unless someone inside asks you in."
    until: someone invites you in three times
  87-88:
    text: "**The Giggles.** Solemnity sets you off. Before anyone of rank, or any grief, make a DC {10 + tier} Charisma save or have disadvantage on Charisma checks with all present."
    until: you have kept a straight face twice
  89-90:
    text: "**Born Yesterday.** Everyone seems so nice. Your Insight checks all tell you that the speaker is sincere."
    until: you are cheated, or three days have passed
  91-92:
    text: "**Tall Tales.** You cannot describe a deed of yours without doubling it. The next person who hires you expects miracles, and pays half if there are none."
    until: you finish that job, or gain a level
    ends: [new level]
  93-94:
    group: Anywhere
    text: "**Hiccups.** When you hide, cast a spell with a verbal component or do delicate work, roll a d6: on a 1, you are heard 100 ft. away."
    until: something surprises or frightens you, or the next dawn
    ends: [dawn]
  95-96:
    text: "**Luck on Credit.** An imp calls in a loan: your next two saving throws have disadvantage. Once a day it will lend you a reroll of any d20, for one more such save."
    until: you owe nothing
  97-98:
    text: "**Sour Stars.** When you ask the Oracle whether something goes your way, roll twice and take the worse answer."
    until: you have asked three such questions
  99-100:
    text: "**A Small God's Grudge.** You trod on a shrine no bigger than a thimble. You have −1 to all saving throws."
    until: you spend a day and 25 gp building a better one, or this quest ends
    ends: [quest ends]
