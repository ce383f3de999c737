// What no one field can show: that an entry agrees with itself, and that all it names is there.
import { attempt } from '../dice/fault.ts';
import { parseRange } from '../table/parse-range.ts';
import { nearestName } from '../table/problem.ts';
import { keyOf, type Compendium, type Entry, type Kind, type Monster } from './entry.ts';
import { mentionsIn, withMentionsRead } from './mentions.ts';
import { averageOf } from './plain-dice.ts';
import type { Path } from './read.ts';
import type { Effect, Feature } from './schema.ts';
import { unknownEntry } from './unknown.ts';

type Found = [path: Path, message: string];

export const FEATURE_LISTS = ['traits', 'actions', 'reactions', 'legendary'] as const;

/** Whether a feature says what it does, and so needs no shared trait's text. */
export const isTold = ({ text, attack, damage, save, heals, makes, conditions }: Feature): boolean =>
  Boolean(text ?? attack ?? damage ?? save ?? heals ?? makes ?? conditions);

function wordsIn(value: unknown, path: Path = []): [Path, string][] {
  if (typeof value === 'string') return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => wordsIn(inner, [...path, Array.isArray(value) ? +key : key]));
}

const unknown = (compendium: Compendium, kind: Kind, name: string, path: Path): Found[] =>
  compendium.find(kind, name) ? [] : [[path, unknownEntry(compendium, kind, name)]];

function mentionProblems(entry: Entry, compendium: Compendium): Found[] {
  return wordsIn(entry).flatMap(([path, text]): Found[] => {
    if (/[{}]/.test(withMentionsRead(text))) {
      return [[path, 'Braces here only name another entry. Write it like {spell fireball}, and dice with none.']];
    }
    return mentionsIn(text).flatMap(({ kind, name }) => unknown(compendium, kind, name, path));
  });
}

function tableProblems({ tables = [] }: Pick<Effect, 'tables'>, path: Path): Found[] {
  return tables.flatMap(({ dice, rows }, at): Found[] => {
    if (!dice) return [];
    const [count = 1, sides = 1, added = 0] = dice
      .replaceAll(' ', '')
      .split(/d|(?=[-+])/)
      .map(Number);
    const ranges = Object.keys(rows).map((key) => attempt(() => parseRange(key), String));
    const totals = Array.from({ length: count * (sides - 1) + 1 }, (_, step) => count + added + step);
    const rowsFor = (total: number) => ranges.filter((range) => range && range.min <= total && total <= range.max);
    const total = totals.find((one) => rowsFor(one).length !== 1);
    if (total === undefined) return [];
    const message = `${rowsFor(total).length > 0 ? 'Two rows take' : 'No row takes'} a ${total}. Give each total one row.`;
    return [[[...path, 'tables', at, 'rows'], message]];
  });
}

function featureProblems(feature: Feature, entry: Entry, path: Path): Found[] {
  const { name, attack, to_hit: toHit, save, makes = [], shares, adds_to: addsTo = [] } = feature;
  const actions = 'actions' in entry ? entry.actions.map((action) => action.name) : [];
  const lacking = [...makes.flat(), shares ?? [], addsTo.filter((one) => one !== 'weapon')]
    .flat()
    .filter((one) => !actions.some((own) => keyOf(own) === keyOf(one)));
  const isMonsters = entry.kind === 'monster';
  const messages = [
    !isTold(feature) && `"${name}" does not say what it does, and no shared trait has that name. Add its text.`,
    isMonsters && attack && toHit === undefined && `"${name}" is an attack. Add its bonus, like to_hit: 4.`,
    !attack && toHit !== undefined && `"${name}" has a bonus to hit. Add attack: melee, or attack: ranged.`,
    isMonsters && save && !save.dc && `The save against "${name}" has no DC. Add one, like dc: 13.`,
    ...lacking.map((one) => `${entry.name} has no action "${one}". ${nearestName(one, actions, 'Add it.')}`),
  ];
  return [
    ...messages.flatMap((message): Found[] => (message ? [[path, message]] : [])),
    ...tableProblems(feature, path),
  ];
}

function monsterProblems({ hp, hit_dice: hitDice, spellcasting }: Monster, compendium: Compendium): Found[] {
  const found = spellcasting.flatMap(({ spells = [], at_will: atWill = [], daily = {} }, at) =>
    wordsIn({ spells, at_will: atWill, daily }, ['spellcasting', at]).flatMap(([path, name]) =>
      unknown(compendium, 'spell', name, path),
    ),
  );
  const average = hitDice && Math.max(1, averageOf(hitDice));
  if (average && average !== hp) {
    found.push([['hp'], `${hitDice} comes to ${average} hit points, not ${hp}. Change one, or remove hit_dice.`]);
  }
  return found;
}

export function entryProblems(entry: Entry, compendium: Compendium): Found[] {
  const lists: Partial<Record<(typeof FEATURE_LISTS)[number], Feature[]>> = 'actions' in entry ? entry : {};
  return [
    ...mentionProblems(entry, compendium),
    ...('tables' in entry ? tableProblems(entry, []) : []),
    ...FEATURE_LISTS.flatMap((list) =>
      (lists[list] ?? []).flatMap((one, at) => featureProblems(one, entry, [list, at])),
    ),
    ...(entry.kind === 'monster' ? monsterProblems(entry, compendium) : []),
  ];
}
