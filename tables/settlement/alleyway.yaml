title: Alleyway
about: Roll when you step off the street.
dice: d12
marks: scene
rows:
  - "It narrows between stacked barrels for {(d4 + 1) x 10} ft., until you must go sideways without your pack. Somebody is edging in from the other end."
  - "Wet sheets hang in rows, and you can see only feet. One pair keeps pace with you to {link settlement/street | the next street}."
  - "A short cut, through the middle of a family's dinner. They are used to it. You come out {if settlement_size = encampment: on the far side of the camp | in {link settlement/district | another district}}."
  - "After {d6 x 10} ft. it ends at a blank fence. The footprints don't. A DC {13 + tier} Investigation check finds the board to push."
  - "A green lamp marks the back way in to {roll settlement/merchant-here | a merchant}. Goods are a quarter cheaper on this side, and all stolen."
  - "Crates are stacked to slow you, and the lookout has already signalled. Back out now, or {link fights/here, difficulty = medium, place = urban, environment = urban | meet what lairs here}."
  - "A man sits on the ground, holding his side shut. A DC {10 + tier} Medicine check or any healing saves him. He says that the guards did it, and are coming back."
  - "Steps drop to an iron gate in the ground, with freshly oiled hinges. {link dungeon/passage | Go in}, if you have a light."
  - "It opens on a forgotten corner with a hammock. Nobody will find you during a short rest here."
  - "Someone living at the far end dislikes callers. {roll traps/here, place = urban}"
  - "A lookout sits on a ladder at the far end. For 1 sp, she tells you who came through last night."
  - "A dice game breaks up as you appear, leaving {3d6} sp, {roll items/mundane | a mundane item} and the loser, who has been stabbed."
