/** Invented figures, for trying the screen. They have no stat cards. */
export const SAMPLE = `Name, Cost, Alignment, Level, Quantity
Lantern Knight, 28, LG, 6, 1
Hedge Wizard, 19, CG, 4, 1
Dwarf Sapper, 14, LG, 4, 1
Barefoot Friar, 12, LG, 3, 1
Elf Poacher, 9, CG, 2, 2
Halfling Locksmith, 6, CG, 2, 1
Turnip Militia, 3, LG, 1, 3
Sellsword, 8, Any, 2, 2
Cellar Rat, 2, CE, 1, 4
Kobold Lamplighter, 3, LE, 1, 4
Goblin Drummer, 4, LE/CE, 1, 3
Rusted Skeleton, 5, LE/CE, 1, 4
Orc Deserter, 6, CE, 2, 3
Candle Cultist, 7, LE, 2, 2
Hobgoblin Tollkeeper, 10, LE, 3, 2
Gnoll Bonepicker, 11, CE, 3, 2
Well Spider, 13, CE, 4, 1
Ogre Porter, 17, CE, 4, 1
Drowned Abbess, 22, LE, 6, 1
Sluice Troll, 29, CE, 6, 1
Minotaur Warden, 36, LE, 7, 1
Soot Drake, 45, CE, 9, 1
The Salt King, 58, LE, 11, 1
Mother of Moths, 74, CE, 13, 1`;
