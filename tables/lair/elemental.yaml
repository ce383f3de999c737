title: Elemental Lairs
about: Where an elemental lingers. Choose or reroll if the place does not suit its element.
dice: d8
rows:
  - "**Air.** A gorge where a caravan's wreckage has been circling for years. {link wilderness/terrain | See the country}"
  - "**Air.** A belfry in the eye of a storm that never moves on. {link castle/tower | Enter the tower}"
  - "**Earth.** A geode the size of a market square, newly cracked by miners. {link cavern/chamber | Enter the cavern}"
  - "**Earth.** A castle that is being moved, stone by stone, back to its quarry. {link castle/approach | Approach the walls}"
  - "**Fire.** The great kiln of a town that dares not let it go out. {link settlement/whole | Visit the settlement}"
  - "**Fire.** A brass embassy at the bottom of a smoking vent. {link dungeon/room | Enter the first room}"
  - "**Water.** A blowhole whose caves drain for one hour in six. {link cavern/start | Enter the caves}"
  - "**Water.** A bathhouse of a lost empire, flooded from the ceiling down. {link dungeon/passage | Take the first passage}"
