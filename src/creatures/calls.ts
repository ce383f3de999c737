// The checks, damage and healing that a passage names. Like its dice, they can be tapped, in anyone's table.
import { plainDice } from '../compendium/plain-dice.ts';
import { ABILITIES, DAMAGE_TYPES, SKILLS, type DamageType } from '../compendium/terms.ts';
import { ABILITY_NAMES } from './card.ts';
import type { Check } from './checks.ts';

export type Call =
  /** With no checks, the passage leaves the choice open. */
  | { kind: 'check'; words: string; dc: number; checks: Check[] }
  | { kind: 'damage'; words: string; dice: string; type?: DamageType }
  | { kind: 'healing'; words: string; dice: string };

const NAME = `(?:${[...SKILLS, ...Object.values(ABILITY_NAMES), ...ABILITIES].join('|')})\\b`;
const NAMES = String.raw`${NAME}(?:(?:,? or|,| and) ${NAME}| \(${NAME}\))*`;
const CHECK = new RegExp(
  String.raw`(?:\b(Notice|Save[\w ]*): )?\bDC (\d+)(?: (${NAMES})( check| save| saving throw)?)?`,
  'gi',
);

const AMOUNT = String.raw`(?<![\w+-] ?[+-] ?|[\w/])(\d*d\d+(?: ?[-+−] ?\d+\b(?!d))?|\d+)`;
const DAMAGE = new RegExp(
  String.raw`${AMOUNT} (?:(${DAMAGE_TYPES.join('|')}) damage|damage)\b|\bDamage: ${AMOUNT}`,
  'gi',
);
const HEALING = new RegExp(String.raw`\b(?:heals?|regains?) ${AMOUNT}(?= HP| hit points|[.,;]|$)`, 'gi');

function checksIn(names: string, isCheck: boolean): Check[] {
  // In "Wisdom (Perception)", the skill is what is rolled.
  const named = names
    .toLowerCase()
    .replace(/\w+ \((.*?)\)/g, '$1')
    .split(/,? or |, | and /);
  return named.map((name): Check => {
    const skill = SKILLS.find((one) => one === name);
    const ability = ABILITIES.find((one) => name.startsWith(one))!;
    return skill ? { skill } : isCheck ? { ability } : { save: ability };
  });
}

function checkCall([words, label = '', dc, names, what]: RegExpExecArray): Call {
  const implied: Check[] = /notice/i.test(label) ? [{ skill: 'perception' }] : label ? [{ save: 'dex' }] : [];
  return { kind: 'check', words, dc: Number(dc), checks: names ? checksIn(names, what === ' check') : implied };
}

export function callsIn(passage: string): Call[] {
  const damage = [...passage.matchAll(DAMAGE)].flatMap(([, amount, named, labelled]): Call[] => {
    const [dice, type] = [plainDice((amount ?? labelled)!), named?.toLowerCase() as DamageType | undefined];
    return dice ? [{ kind: 'damage', words: [dice, type, 'damage'].filter(Boolean).join(' '), dice, type }] : [];
  });
  const healing = [...passage.matchAll(HEALING)].flatMap(([, amount]): Call[] => {
    const dice = plainDice(amount!);
    return dice ? [{ kind: 'healing', words: `Heal ${dice}`, dice }] : [];
  });
  const all = [...[...passage.matchAll(CHECK)].map(checkCall), ...damage, ...healing];
  return all.filter(({ words }, at) => all.findIndex((one) => one.words === words) === at);
}
