title: Alleyway
about: Roll when you step off the street.
dice: d12
rows:
  - "It narrows for {(d4 + 1) x 10} ft. until you must go sideways, without your pack. Somebody is edging in from the other end."
  - "Wet sheets hang in rows, and you can see only feet. One pair keeps pace with you to {link settlement/street | the next street}."
  - "A short cut, through a kitchen and a family's dinner. They are used to it. You come out in {link settlement/district | another district}."
  - "After {d6 x 10} ft. it ends at a blank wall. The footprints don't. A DC {13 + tier} Investigation check finds the brick to push."
  - "A green lamp marks the back door of {roll settlement/merchant-here | a merchant}. Prices are a quarter lower on this side, and you were never here."
  - "Crates are stacked to slow you, and the lookout has already signalled. Back out now, or {link fights/here, difficulty = medium, place = urban, environment = urban | meet what lairs here}."
  - "A man sits against the wall, holding his side shut. A DC {10 + tier} Medicine check or any healing saves him. He asks you not to call the watch, as it was the watch."
  - "Steps drop to a sewer gate with freshly oiled hinges. {link dungeon/passage | Go in}, if you have a light."
  - "It opens on a forgotten yard with a fig tree and a hammock. Nobody will find you during a short rest here."
  - "Someone living at the far end dislikes callers. {roll traps/here, place = urban}"
  - "Rungs climb to a plank road over the roofs. Its toll keeper takes 1 sp, and remembers everyone who crossed last night."
  - "A dice game breaks up as you appear, leaving {3d6} sp, {roll items/mundane | a mundane item} and a baby."
