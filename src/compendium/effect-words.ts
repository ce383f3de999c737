// An attack, a save or any other effect in a line: "+4, 5 ft.: 2d4 + 2 piercing; DC 11 Str or prone."
import { signed } from '../dice/notation.ts';
import { capitalised, isFinished } from '../table/phrases.ts';
import type { Damage } from './plain-dice.ts';
import type { Effect, Feature } from './schema.ts';
import { withAnd } from '../table/lists.ts';

type Maybe = string | false | 0 | undefined;

export const joined = (parts: Maybe[], between = ', '): string => parts.filter(Boolean).join(between);

export const sentence = (words: Maybe): string =>
  words ? `${/^d\d/.test(words) ? words : capitalised(words)}${isFinished(words) ? '' : '.'}` : '';

export const damageWords = (damage: Damage[] = [], added = ''): string =>
  damage.map(({ dice, type }, at) => `${dice} ${type}${at === 0 ? added : ''}`).join(' plus ');

function saveWords({ dc, ability, damage, half, conditions, fail }: NonNullable<Effect['save']>): string {
  const harm = joined([damageWords(damage), half && '(half on a save)'], ' ');
  const named = withAnd(conditions);
  // After a condition, the rest runs on from it: "poisoned for 1 minute".
  const rest = joined([named, fail], fail && /^[,;:.]/.test(fail) ? '' : ' ');
  const save = dc ? `DC ${dc} ${capitalised(ability)}` : `${capitalised(ability)} save`;
  return joined([save, joined([harm, rest], ' and ')], ' or ');
}

function attackWords({ attack, spell_attack: isSpell, to_hit: toHit, reach, range }: Partial<Feature>): string {
  if (!attack) return '';
  const distance = joined([reach !== undefined && `${reach} ft.`, range && `range ${range} ft.`], ' or ');
  if (toHit === undefined) return joined([`${attack} ${isSpell ? 'spell ' : ''}attack`, distance]);
  return joined([`${signed(toHit)}${isSpell ? ' spell' : ''}`, distance]);
}

function makesWords(makes: string[][] = []): string {
  const counted = (names: string[]) =>
    [...new Set(names)].map((name) => {
      const count = names.filter((one) => one === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    });
  return makes.map((names) => withAnd(counted(names))).join('; or ');
}

const isSameAction = ({ name, makes }: Partial<Feature>) => String(makes) === name;

function tableWords({ title, dice, rows }: NonNullable<Effect['tables']>[number]): string {
  // An object puts plain numbers ahead of ranges.
  const all = Object.entries(rows);
  const inOrder = all.every(([key]) => /^\d/.test(key))
    ? all.toSorted(([a], [b]) => (Number.parseInt(a) || 100) - (Number.parseInt(b) || 100))
    : all;
  return [`${title}${dice ? ` (${dice})` : ''}:`, ...inOrder.map(([key, words]) => `- ${key}: ${words}`)].join('\n');
}

export const tablesWords = ({ tables = [] }: Pick<Effect, 'tables'>): string => tables.map(tableWords).join('\n');

/** `added` follows its first dice, as " + your modifier" does. */
export function effectWords(effect: Effect & Partial<Feature>, added = ''): string {
  const { targets, damage, or = [], conditions, escape, save, heals, makes, text } = effect;
  const others = or.map((other) => `or ${damageWords(other.damage)} ${other.when}`);
  const outcome = [
    joined([damageWords(damage, added), ...others]),
    heals && `heals ${heals}${added}`,
    joined([withAnd(conditions), escape && `(escape DC ${escape})`], ' '),
    save && saveWords(save),
  ];
  const line = joined([joined([attackWords(effect), targets]), joined(outcome, '; ')], ': ');
  return joined(
    [
      joined(
        [sentence(makes && isSameAction(effect) ? 'as its action' : makesWords(makes)), sentence(line), text],
        ' ',
      ),
      tablesWords(effect),
    ],
    '\n',
  );
}

/** What limits a feature, to go in brackets after its name. `unit` is what its cost is paid in. */
export function limitsOf({ only, recharge, uses, shares, cost }: Feature, unit: string): string {
  return joined([
    only && `${only} only`,
    recharge && `recharge ${recharge < 6 ? `${recharge}–6` : 6}`,
    uses && `${uses.count}/${uses.per}`,
    shares && `shared with ${shares}`,
    cost && `${cost} ${unit}${cost > 1 ? 's' : ''}`,
  ]);
}
