import { capitalised, CRS, ENVIRONMENTS, type Cr, type Environment } from 'rollbook/game';
import { DIFFICULTIES, LEVELS, threshold, type Difficulty } from './band.ts';
import { BESTIARY, monstersFor, type Monster } from './bestiary.ts';
import { BESTIARY_TABLE } from './foes.ts';
import { withArticle } from './names.ts';
import { RECIPES_PER_BAND, recipesFor, type Recipe } from './recipes.ts';
import { castOf, MINION_KINDS, villainFights, type Minions, type VillainFight } from './villains.ts';
import { headcount, multiplier, rawXp } from './xp.ts';

/** In order of CR. */
type Bestiary = readonly Monster[];

const HEADER = '# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.';

const quoted = (text: string) => JSON.stringify(text);
const figure = (xp: number) => xp.toLocaleString('en-GB');
const yaml = (...lines: (string | string[])[]) => `${[HEADER, ...lines].flat().join('\n')}\n`;

function recipeCell(recipe: Recipe): string {
  const groups = recipe.map(
    ({ cr, count }) => `{roll fights/creature, cr = ${cr}, foe_count = ${count} | ${count} × CR ${cr}}`,
  );
  const xp = rawXp(recipe);
  const label = `(${figure(xp)} XP)`;
  const worth = `{roll fights/xp, their_total = ${xp}, foe_count = ${headcount(recipe)} | ${label}}`;
  // The italics also keep a lone group from being read as a sentence of its own.
  return `${groups.join(' + ')} *${worth}*{set cr = ${recipe[0].cr}}`;
}

function recipeTable(heroes: number, difficulty: Difficulty): string {
  return yaml(
    `title: ${capitalised(difficulty)} Fights for ${heroes === 1 ? 'One Hero' : 'Two Heroes'}`,
    'about: Find your level and roll for the column. Higher rolls are harder.',
    'by: level',
    `column_by: d${RECIPES_PER_BAND}`,
    `columns: [${Array.from({ length: RECIPES_PER_BAND }, (_, at) => at + 1).join(', ')}]`,
    'rows:',
    LEVELS.flatMap((level) => [
      `  ${level}:`,
      ...recipesFor({ level, heroes }, difficulty).map((recipe) => `    - ${quoted(recipeCell(recipe))}`),
    ]),
  );
}

const DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** A choice on a real die. Where no die divides evenly, the first monsters take the spare faces. */
function choice(monsters: readonly Monster[]): string {
  const options = monsters.map(({ name }) => `{roll ${BESTIARY_TABLE}, foe_name = ${name} | ${name}}`);
  const { length } = options;
  if (length === 1) return options[0]!;
  const sides = DICE.find((die) => die % length === 0) ?? DICE.find((die) => die > length) ?? length;
  let last = 0;
  const ranged = options.map((option, at) => {
    const first = last + 1;
    last += Math.floor(sides / length) + (at < sides % length ? 1 : 0);
    return `${first === last ? first : `${first}-${last}`} ${option}`;
  });
  return `{d${sides}: ${ranged.join(' | ')}}`;
}

const HOMES: Record<Environment, string> = {
  aquatic: 'the water',
  coastal: 'the coast',
  desert: 'the desert',
  dungeon: 'underground',
  forest: 'the forest',
  grassland: 'the plains',
  hill: 'the hills',
  mountain: 'the mountains',
  swamp: 'the swamp',
  urban: 'a city',
};

const stepDown = (table: string, cr: Cr) => {
  const lower = CRS[CRS.indexOf(cr) - 1];
  return lower ? `{roll ${table}, cr = ${lower} | use CR ${lower}: nothing here is CR ${cr}}` : 'no monster';
};

function creatureCell(environment: Environment, cr: Cr, bestiary: Bestiary): string {
  const found = monstersFor(environment, cr, bestiary);
  if (!found) return stepDown(`fights/creatures/${environment}`, cr);
  return `${choice(found.monsters)}${found.from === environment ? '' : ` from ${HOMES[found.from]}`}`;
}

const LEGENDARY = CRS.indexOf('20');
const HIGHEST_MINION = CRS.indexOf('14');

function creatureTable(environment: Environment, bestiary: Bestiary): string {
  return yaml(
    `title: ${capitalised(environment)} Creatures`,
    'about: Find the CR, then roll for the monster.',
    'by: cr',
    'rows:',
    CRS.slice(0, LEGENDARY).map((cr) => `  ${cr}: ${quoted(creatureCell(environment, cr, bestiary))}`),
    '  20+: "{roll fights/creatures/legendary}"',
  );
}

function legendaryTable(bestiary: Bestiary): string {
  const roaming = bestiary.filter(({ environments }) => environments.length > 0);
  function row(cr: Cr) {
    const highest = roaming.findLast((monster) => CRS.indexOf(monster.cr) <= CRS.indexOf(cr));
    return quoted(highest ? choice(roaming.filter((monster) => monster.cr === highest.cr)) : 'no monster');
  }
  return yaml(
    'title: Creatures of Legend',
    'about: Monsters of CR 20 and above go where they please, and are too much for two heroes of any level.',
    'by: cr',
    'rows:',
    CRS.slice(LEGENDARY).map((cr, at) => `  ${cr}${at === 0 ? ' or less' : ''}: ${row(cr)}`),
  );
}

function bestiaryTable(bestiary: Bestiary): string {
  const monsters = bestiary.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const cells = ({ name, plural, type, cr, ac, hp, passivePerception }: Monster) =>
    [withArticle(name), plural, type, cr, ac, hp, passivePerception].join(', ');
  return yaml(
    'title: Bestiary',
    'about: The numbers you need most for every monster in the creature tables. Its attacks and traits are in the compendium.',
    'by: foe_name',
    'columns: [One, Several, Type, CR, AC, HP, Passive Perception]',
    'join: "{if foe_count = 1: {One} | {foe_count} {Several}} (CR {CR}, AC {AC}, {HP} HP)"',
    'rows:',
    monsters.map((monster) => `  ${monster.name}: [${cells(monster)}]`),
    'variables:',
    '  foe_name:',
    '    label: Monster',
    '    hidden: yes',
    '    default: goblin',
    '    values:',
    monsters.map(({ name }) => `      - ${name}`),
  );
}

const namedCell = ({ name, plural }: Monster, count: number) =>
  `{roll ${BESTIARY_TABLE}, foe_name = ${name}, foe_count = ${count} | ${count > 1 ? `${count} ${plural}` : withArticle(name)}}`;

function villainCell({ leader, follower, count, minions }: VillainFight): string {
  const guards = follower ? ` with ${namedCell(follower, count)}` : ', alone';
  return `${namedCell(leader, 1)}${guards}. Minions: ${minions}.{set sworn_minions = ${minions}}`;
}

function villainTable(heroes: number, bestiary: Bestiary): string {
  const faces = Array.from({ length: RECIPES_PER_BAND }, (_, at) => at + 1);
  function cells(level: number) {
    const fights = villainFights({ level, heroes }, faces.length, bestiary);
    return faces.map((_, at) => `    - ${quoted(fights[at] ? villainCell(fights[at]) : 'Choose a monster.')}`);
  }
  return yaml(
    `title: Villains for ${heroes === 1 ? 'One Hero' : 'Two Heroes'}`,
    'about: Find your level and roll for the column. Each is a hard or deadly fight.',
    'by: level',
    `column_by: d${faces.length}`,
    `columns: [${faces.join(', ')}]`,
    'rows:',
    LEVELS.flatMap((level) => [`  ${level}:`, ...cells(level)]),
  );
}

function minionTable(bestiary: Bestiary): string {
  function cell(kind: Minions, cr: Cr) {
    const own = castOf(kind, bestiary).filter((monster) => monster.cr === cr);
    return quoted(own.length > 0 ? choice(own) : '{roll fights/creatures/dungeon | any}');
  }
  return yaml(
    'title: Minions',
    "about: In a villain's lair, name each monster here. Where it says any, use Dungeon Creatures.",
    'by: cr',
    'column_by: sworn_minions',
    `columns: [${MINION_KINDS.join(', ')}]`,
    'rows:',
    CRS.slice(0, HIGHEST_MINION).map((cr) => `  ${cr}: [${MINION_KINDS.map((kind) => cell(kind, cr)).join(', ')}]`),
    `  ${CRS[HIGHEST_MINION]}+: [${MINION_KINDS.map(() => quoted('{roll fights/creatures/dungeon | any}')).join(', ')}]`,
  );
}

function xpTable(): string {
  const cell = (monsters: number) => {
    const times = multiplier(monsters, 1);
    const factor = Number.isInteger(times) ? times : `${times * 2} / 2`;
    return quoted(`= {their_total} XP ({their_total x ${factor}} adjusted)`);
  };
  return yaml(
    'title: XP for a Small Party',
    'about: One or two heroes earn what the monsters are worth. The adjusted figure only measures the danger.',
    'by: foe_count',
    'rows:',
    ['1', '2', '3-6', '7-10', '11-14', '15+'].map((range) => `  ${range}: ${cell(Number.parseInt(range))}`),
  );
}

function thresholdTable(): string {
  const cells = (level: number) => DIFFICULTIES.map((one) => quoted(figure(threshold({ level, heroes: 1 }, one))));
  return yaml(
    'title: XP Thresholds',
    'about: The adjusted XP at which each difficulty starts for one hero. For two, add their figures together.',
    'by: level',
    `columns: [${DIFFICULTIES.map(capitalised).join(', ')}]`,
    'join: "Easy {Easy}; medium {Medium}; hard {Hard}; deadly {Deadly}"',
    'rows:',
    LEVELS.map((level) => `  ${level}: [${cells(level).join(', ')}]`),
  );
}

/** The YAML of the tables that list monsters, by table id. */
export const monsterTables = (bestiary: Bestiary): Map<string, string> =>
  new Map([
    ...ENVIRONMENTS.map((one): [string, string] => [`fights/creatures/${one}`, creatureTable(one, bestiary)]),
    ['fights/creatures/legendary', legendaryTable(bestiary)],
    [BESTIARY_TABLE, bestiaryTable(bestiary)],
    ['fights/one-hero/villain', villainTable(1, bestiary)],
    ['fights/two-heroes/villain', villainTable(2, bestiary)],
    ['fights/minions', minionTable(bestiary)],
  ]);

/** The YAML of every table that is derived from the rules and the bestiary, by table id. */
export function fightTables(bestiary: Bestiary = BESTIARY): Map<string, string> {
  return new Map([
    ...DIFFICULTIES.flatMap((difficulty): [string, string][] => [
      [`fights/one-hero/${difficulty}`, recipeTable(1, difficulty)],
      [`fights/two-heroes/${difficulty}`, recipeTable(2, difficulty)],
    ]),
    ...monsterTables(bestiary),
    ['fights/xp', xpTable()],
    ['fights/thresholds', thresholdTable()],
  ]);
}
