const DIE = String.raw`\d{0,3}d(?!0\b)\d{1,3}(?: with d100)?`;
// A minus needs spaces on both sides or neither, and "d6-sided" or "1d4 + 2nd" add nothing.
const MORE = String.raw`(?:(?: [+−×-] |[+−×-])(?:${DIE}|\d+(?:,\d{3})*|tier|level)\b)*`;

/** Dice as prose names them. Splitting at it puts them in the odd places. */
export const DICE_IN_PROSE = new RegExp(String.raw`(?<![\w/)])(${DIE}\b${MORE})`, 'g');

/** Prose sets thousands apart, which a formula does not. */
export const asTyped = (dice: string): string => dice.replaceAll(',', '');
