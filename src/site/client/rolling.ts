import type { Entry } from '../../campaign/campaign.ts';
import { lineOf, revise, roll, type Request } from '../../roll/roll.ts';
import { act, guarded } from './session.ts';
import { library, load } from './shelf.ts';
import { Signal } from './signal.ts';

/** The number of the journal entry that the tray shows. */
export const shown = new Signal<number | undefined>(undefined);

const tablesOf = ({ part }: Request) => (part.kind === 'reference' ? [part.table] : []);

function show(entries: Entry[] | undefined) {
  if (entries?.[0]) shown.set(entries[0].number);
}

export function rollNow(request: Request) {
  return guarded(async () => {
    await load(...tablesOf(request));
    const entries = await act('the roll', (state, dice) => {
      const outcome = roll(library, request, state, dice);
      return { state: { ...state, ...outcome.state }, lines: [lineOf(outcome.roll)] };
    });
    show(entries);
  });
}

export function rerollBranch(entry: Entry, key: string) {
  return guarded(async () => {
    await load(...tablesOf(entry.roll!.request));
    await act('the reroll', (state, dice) => {
      const outcome = revise(library, entry.roll!, { key, afresh: true }, state, dice);
      return { state: { ...state, ...outcome.state }, rewritten: [{ ...entry, ...lineOf(outcome.roll) }] };
    });
  });
}
