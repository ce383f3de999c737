import { Fault } from 'rollbook/game';
import { LIMITS } from './limits.ts';

/** All that decides a ready quest. */
export interface QuestOrder {
  seed: number;
  level: number;
  heroes: number;
}

export const QUEST_PAGE = '/quest/';

/** A seed that is short enough to note down. */
export const freshSeed = (): number => 1 + (crypto.getRandomValues(new Uint32Array(1))[0]! % 999_999);

export const queryOf = ({ seed, level, heroes }: QuestOrder): string => `?seed=${seed}&level=${level}&heroes=${heroes}`;

/** The quest that an address asks for, if it has a seed. */
export function orderIn(query: URLSearchParams): QuestOrder | undefined {
  if (!query.has('seed')) return undefined;
  function read(name: keyof QuestOrder, usual = '') {
    const [typed, [least, most]] = [(query.get(name) ?? usual).trim(), LIMITS[name]];
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new Fault(
      `"${typed.slice(0, 20)}" will not do for the ${name}. Give a whole number from ${least} to ${most}.`,
    );
  }
  return { seed: read('seed'), level: read('level', '1'), heroes: read('heroes', '2') };
}
