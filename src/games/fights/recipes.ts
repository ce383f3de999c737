import { CRS, xpOf } from 'rollbook/game';
import { bandOf, type Difficulty, type Party } from './band.ts';
import { adjustedXp, headcount, type Group } from './xp.ts';

/** The monsters of a fight by CR alone, strongest first. */
export type Recipe = readonly [Group] | readonly [Group, Group];

export const RECIPES_PER_BAND = 6;
const MOST_MONSTERS = 5;
// A follower worth less than a fifth of its leader would raise the multiplier without adding to the danger.
const WIDEST_GAP = 5;

const USABLE_CRS = CRS.slice(0, CRS.indexOf('19') + 1).filter((cr) => cr !== '18');
const GROUPS = USABLE_CRS.flatMap((cr) => Array.from({ length: MOST_MONSTERS }, (_, at) => ({ cr, count: at + 1 })));

const canLead = (leaders: Group, followers: Group): boolean =>
  xpOf(leaders.cr) > xpOf(followers.cr) &&
  xpOf(leaders.cr) <= xpOf(followers.cr) * WIDEST_GAP &&
  leaders.count <= followers.count &&
  leaders.count + followers.count <= MOST_MONSTERS;

const EVERY_RECIPE: readonly Recipe[] = GROUPS.flatMap((group): Recipe[] => [
  [group],
  ...GROUPS.filter((other) => canLead(group, other)).map((other): Recipe => [group, other]),
]);

type Shape = 'lone' | 'pair' | 'pack' | 'partners' | 'gang';

function shapeOf(recipe: Recipe): Shape {
  const monsters = headcount(recipe);
  if (recipe.length > 1) return monsters === 2 ? 'partners' : 'gang';
  return monsters === 1 ? 'lone' : monsters === 2 ? 'pair' : 'pack';
}

// Each shape gets a turn before any gets a second. Unmixed fights go first, as they need the least explaining.
const TURNS: readonly Shape[] = ['lone', 'pair', 'pack', 'gang', 'partners', 'lone', 'pack', 'pair', 'gang'];

/**
 * A fight for each face of a d6, easiest first, varied in shape and spread over the band.
 * Where a low level has too few, they repeat.
 */
export function recipesFor(party: Party, difficulty: Difficulty): Recipe[] {
  const xp = (recipe: Recipe) => adjustedXp(recipe, party.heroes);
  const left = new Set(EVERY_RECIPE.filter((recipe) => bandOf(recipe, party) === difficulty));
  const chosen: Recipe[] = [];
  const distance = (recipe: Recipe) =>
    Math.min(Number.MAX_VALUE, ...chosen.map((one) => Math.abs(xp(one) - xp(recipe))));

  for (let turn = 0; left.size > 0 && chosen.length < RECIPES_PER_BAND; turn++) {
    const [furthest] = [...left]
      .filter((recipe) => shapeOf(recipe) === TURNS[turn % TURNS.length])
      .toSorted((a, b) => distance(b) - distance(a));
    if (!furthest) continue;
    chosen.push(furthest);
    left.delete(furthest);
  }
  return Array.from({ length: RECIPES_PER_BAND }, (_, face) => chosen[face % chosen.length]!).toSorted(
    (a, b) => xp(a) - xp(b) || headcount(a) - headcount(b) || xpOf(a[0].cr) - xpOf(b[0].cr),
  );
}
