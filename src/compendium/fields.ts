// The kinds of value that entries hold. A file gives each as words, so each is read here, with the fix if it cannot be.
import { z } from 'zod';
import { nearestName } from '../table/problem.ts';
import { damageType, plainDamage, plainDice } from './plain-dice.ts';
import { DAMAGE_SOURCES, DAMAGE_TYPES, PERIODS } from './terms.ts';

/** `read` gives nothing for words that it cannot read, and `fix` then completes the message. */
function field<T>(read: (written: string) => T | undefined, fix: (written: string) => string) {
  return z.string().transform((written, context) => {
    const value = read(written.trim());
    if (value !== undefined) return value;
    context.addIssue({ code: 'custom', message: `"${written}" ${fix(written.trim())}` });
    return z.NEVER;
  });
}

export const words = field(
  (written) => written || undefined,
  () => 'is blank. Fill it in, or remove the line.',
);

export const whole = (least: number, most: number) =>
  field(
    (written) => {
      const number = /^[-+−]?\d+$/.test(written) ? Number(written.replace('−', '-')) : NaN;
      return number >= least && number <= most ? number : undefined;
    },
    () => `will not do. Give a whole number from ${least} to ${most}.`,
  );

export const bonus = whole(-20, 40);

const FLAGS: Record<string, boolean> = { yes: true, true: true, no: false, false: false };

export const flag = field(
  (written) => FLAGS[written.toLowerCase()],
  () => 'is not yes or no. Write one of those.',
);

const choiceAmong = (written: string, known: readonly string[]) =>
  nearestName(written.toLowerCase(), known, `Use one of: ${known.join(', ')}.`);

export const oneOf = <Name extends string>(known: readonly Name[]) =>
  field(
    (written) => known.find((name) => name === written.toLowerCase()),
    (written) => `is not known here. ${choiceAmong(written, known)}`,
  );

/** A lone item needs no brackets. */
export const listOf = <Item extends z.ZodTypeAny>(item: Item) =>
  z.preprocess((value) => (value === undefined || Array.isArray(value) ? value : [value]), z.array(item));

/** Such as "2d6 + 3", or a fixed number. */
export const dice = field(plainDice, () => 'is not dice. Write it like 2d6 + 3.');

/** Such as "2d4 + 2 piercing". */
export const damage = field(
  plainDamage,
  () => `is not damage. Give dice and a type, like 2d6 + 3 fire. The types are ${DAMAGE_TYPES.join(', ')}.`,
);

/** Such as "fire" or "nonmagical slashing". */
export const defence = field(
  (written) => {
    const [, named = '', last] = /^(?:(.*) )?(\S+)$/.exec(written.toLowerCase()) ?? [];
    const [from, type] = [DAMAGE_SOURCES.find((source) => source === named), damageType(last)];
    return type && (from || !named) ? { type, from } : undefined;
  },
  () => `is not a type of damage. Write it like fire, or put one of these first: ${DAMAGE_SOURCES.join(', ')}.`,
);

/** Such as "3/day". What comes back on a short rest comes back on a long one too. */
export const uses = field(
  (written) => {
    const [, count, named] = /^([1-9]\d?) ?\/ ?(.+)$/.exec(written.toLowerCase()) ?? [];
    const per = PERIODS.find((period) => period === named);
    return per && { count: Number(count), per };
  },
  () => `is not a number of uses. Write it like 3/day, with one of: ${PERIODS.join(', ')}.`,
);

/** How many creatures an effect reaches: a number, "all" or "self". */
export const affects = field(
  (written) =>
    /^[1-9]\d?$/.test(written)
      ? Number(written)
      : (['all', 'self'] as const).find((one) => one === written.toLowerCase()),
  () => 'is not a number of creatures. Give a number, all or self.',
);

/** The least face of a d6 that recharges: "5-6" gives 5. */
export const recharge = field(
  (written) => (/^(?:[2-5] ?[-–] ?)?6$/.test(written) ? Number(written[0]) : undefined),
  () => 'is not a recharge. Write it like 5-6, or 6.',
);

const COPPER_IN: Record<string, number> = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 };

/** Such as "15 gp", as copper pieces. */
export const price = field(
  (written) => {
    const [, amount, coin = ''] = /^(\d[\d,]*) ?([csegp]p)$/.exec(written.toLowerCase()) ?? [];
    return amount ? Number(amount.replaceAll(',', '')) * COPPER_IN[coin]! : undefined;
  },
  () => 'is not a price. Write it like 15 gp, in one kind of coin.',
);

export const pounds = field(
  (written) => (/^\d+(?:\.\d+)?$/.test(written) ? Number(written) : undefined),
  () => 'is not a weight. Give the pounds alone, like 0.5.',
);
