import { nodesOf, type Needs, type Result } from 'rollbook/game';
import { monsterNamed, type Monster } from './bestiary.ts';
import { asPrinted, countPrinted } from './printed.ts';

/** The table through which every rolled monster gets its name. */
export const BESTIARY_TABLE = 'fights/bestiary';

/** For any game that calls `foesIn`. */
export const BESTIARY_NEEDS: Needs = { [BESTIARY_TABLE]: { reads: ['opening number'] } };

export interface Foes {
  monster: Monster;
  count: number;
}

/** The monsters anywhere in a rolled tree, counted by kind, in the order they were rolled. */
export function foesIn(result: Result): Foes[] {
  const foes = new Map<string, Foes>();
  for (const node of nodesOf(result)) {
    const listed = node.table === BESTIARY_TABLE && node.landing && monsterNamed(node.landing.key);
    if (!listed) continue;
    const monster = asPrinted(listed, node);
    const kind = JSON.stringify(monster);
    foes.set(kind, { monster, count: (foes.get(kind)?.count ?? 0) + countPrinted(listed, node) });
  }
  return [...foes.values()];
}
