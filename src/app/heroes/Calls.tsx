import { callsIn, type Call } from '../../creatures/calls.ts';
import { Fault } from '../../dice/fault.ts';
import { isTreasure, lootIn, lootWords, takeLoot, type Loot } from '../../play/loot.ts';
import { textOf, type Result } from '../../roll/result.ts';
import { store } from '../store/store.ts';
import { partyOf, withHeroes } from './act.ts';
import { withDrawers } from './open.ts';

const TAKINGS_KEPT = 100;

export interface CallsProps {
  result: Result;
  /** When it was rolled. Without that, its treasure is not offered. */
  time?: number;
}

/** Plain dice may be anyone's damage or healing, unless they are a d20 or a d100. */
function callsOf(result: Result): Call[] {
  const { table, value, throws } = result;
  if (table || typeof value !== 'number') return callsIn(textOf(result));
  if (value <= 0 || throws.some(({ sides }) => sides >= 20)) return [];
  const dice = String(value);
  return [
    { kind: 'damage', words: `${dice} damage`, dice },
    { kind: 'healing', words: `Heal ${dice}`, dice },
  ];
}

const take = (loot: Loot, id: string) =>
  withHeroes('taking the treasure', (_, turn, state) => {
    const { taken = [] } = state;
    if (taken.includes(id)) throw new Fault('That has been taken already.');
    turn.note(
      'Loot',
      takeLoot(
        turn,
        loot,
        partyOf(state).map(({ at }) => at),
      ),
    );
    return { taken: [...taken, id].slice(-TAKINGS_KEPT) };
  });

/** What a result asks of the heroes, or gives them. */
export default function Calls({ result, time }: CallsProps) {
  const loot = time === undefined ? undefined : lootIn([result]);
  // What a magic item could do is no call on whoever finds it.
  const calls = isTreasure(result) ? [] : callsOf(result);
  if (calls.length === 0 && !loot) return null;
  const id = `${time} ${textOf(result).slice(0, 80)}`;
  const isTaken = store.view.campaign.state.taken?.includes(id);
  return (
    <div class="actions calls" role="group" aria-label="For the heroes">
      {calls.map((call) => (
        <button type="button" onClick={() => withDrawers(({ showCall }) => showCall(call))}>
          {call.words}
        </button>
      ))}
      {loot && (
        <button type="button" data-once disabled={isTaken} onClick={() => take(loot, id)}>
          {isTaken ? 'Taken' : `Take ${lootWords(loot)}`}
        </button>
      )}
    </div>
  );
}
