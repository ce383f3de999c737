import type { Turn } from 'rollbook/game';
import { noteWin, resumed } from './award.ts';
import { crValue, idOf, isOn, kindOf, nextNumber, withFoes } from './fight.ts';
import type { Fight, Foe, Kind } from './fight.ts';

export type FoeChange = Partial<Pick<Foe, 'away' | 'gone' | 'surged'>>;

/** The bookkeeping of any fight. An id that names nobody changes nothing. */
export type FightAction =
  | { type: 'damage' | 'heal'; id: string; amount: number }
  | { type: 'foe'; id: string; change: FoeChange }
  | { type: 'remove'; id: string }
  /** Makes every monster of one name another kind, keeping its wounds. */
  | { type: 'recast'; name: string; kind: Kind }
  | { type: 'menace' | 'x'; by: number };

export const withFoe = (fight: Fight, id: string, change: Partial<Foe>): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => (idOf(foe) === id ? { ...foe, ...change } : foe)),
});

/** The monsters that are dead now and were not before. */
export const killedBetween = (before: Fight, after: Fight): Foe[] =>
  after.foes.filter((foe) => foe.left === 0 && before.foes.some((was) => idOf(was) === idOf(foe) && was.left > 0));

function struck(fight: Fight, foe: Foe, amount: number, turn: Turn): Fight {
  if (foe.left === 0 || amount <= 0) return fight;
  const left = Math.max(0, foe.left - amount);
  const menace = fight.menace + fight.x * (left === 0 ? 2 : 1);
  const after = { ...withFoe(fight, idOf(foe), { left }), menace, begun: true };
  if (left === 0) {
    // Treasure goes by the strongest monster slain in the latest fight.
    const slain = after.foes.filter((one) => one.left === 0);
    turn.set('cr', slain.toSorted((a, b) => crValue(b.cr) - crValue(a.cr))[0]!.cr);
  }
  return after;
}

function recast(fight: Fight, name: string, kind: Kind): Fight {
  const others = fight.foes.filter((foe) => foe.name !== name);
  const skipped = nextNumber(others, kind.name) - 1;
  const changed = (foe: Foe): Foe => ({
    ...foe,
    ...kindOf(kind),
    number: foe.number + skipped,
    left: foe.left && Math.max(1, kind.hp - (foe.hp - foe.left)),
  });
  return withFoes(
    fight,
    fight.foes.map((foe) => (foe.name === name ? changed(foe) : foe)),
  );
}

function changedBy(fight: Fight, action: FightAction, turn: Turn): Fight {
  if ('by' in action) {
    if (action.type === 'menace') return { ...fight, menace: Math.max(0, fight.menace + action.by) };
    return { ...fight, x: Math.max(1, fight.x + action.by), begun: true };
  }
  if (action.type === 'recast') return recast(fight, action.name, action.kind);
  const foe = fight.foes.find((one) => idOf(one) === action.id);
  if (!foe) return fight;
  switch (action.type) {
    case 'damage':
      return struck(fight, foe, action.amount, turn);
    case 'heal':
      return withFoe(fight, action.id, { left: Math.min(foe.hp, foe.left + Math.max(0, action.amount)) });
    case 'foe':
      return withFoe(fight, action.id, action.change);
    case 'remove':
      return withFoes(
        fight,
        fight.foes.filter((one) => one !== foe),
      );
  }
}

/** Quiet, except that the end of a fight goes in the journal. */
export function fought(fight: Fight, action: FightAction, turn: Turn): Fight {
  const after = changedBy(fight, action, turn);
  if (!isOn(fight)) return isOn(after) ? resumed(after) : after;
  if (!isOn(after) && after.foes.length > 0) noteWin(after, turn);
  return after;
}
