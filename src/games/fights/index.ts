export { bandOf, bandRange, DIFFICULTIES, threshold, type Band, type Difficulty, type Party } from './band.ts';
export { BESTIARY, monsterNamed, monstersFor, type Monster } from './bestiary.ts';
export { ENVIRONMENTS, type Environment } from './environment.ts';
export { foesIn, type Foes } from './foes.ts';
export { adjustedXp, CRS, multiplier, rawXp, xpOf, type Cr, type Group } from './xp.ts';
