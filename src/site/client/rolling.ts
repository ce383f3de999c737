import type { Entry } from '../../campaign/campaign.ts';
import { Fault } from '../../dice/fault.ts';
import type { Formula } from '../../dice/formula.ts';
import { nodesOf } from '../../roll/result.ts';
import { lineOf, revise, roll, type Request } from '../../roll/roll.ts';
import { extras } from './later.ts';
import { act, guarded, store } from './session.ts';
import { library, load } from './shelf.ts';
import { Signal } from './watchable.ts';

/** The number of the journal entry that the tray shows. */
export const shown = new Signal<number | undefined>(undefined);

export const shownEntry = () => store.view.recent.find(({ number }) => number === shown.value);

// Each campaign numbers its own entries.
let campaign = store.view.campaign.id;
store.subscribe(() => {
  if (campaign !== store.view.campaign.id) shown.set(undefined);
  campaign = store.view.campaign.id;
});

export const tablesOf = ({ part }: Request) => (part.kind === 'reference' ? [part.table] : []);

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

export const rollDice = (formula: Formula) => rollNow({ part: { kind: 'formula', formula } });

/** Dice that were built into the page come parsed, so only typed ones wait for the parser. */
export const parsed = async (typed: string) => (await extras()).parseFormula(typed);

export const rollTyped = (typed: string) => guarded(async () => rollDice(await parsed(typed)));

export function rerollBranch(seen: Entry, key: string) {
  return guarded(async () => {
    await load(...tablesOf(seen.roll!.request));
    await act(
      'the reroll',
      (state, dice, _, entry) => {
        if (!entry?.roll || !nodesOf(entry.roll.result).some((node) => node.key === key)) {
          throw new Fault('That roll has since been changed or deleted, so nothing was rerolled.');
        }
        const outcome = revise(library, entry.roll, { key, afresh: true }, state, dice);
        return { state: { ...state, ...outcome.state }, rewritten: [{ ...entry, ...lineOf(outcome.roll) }] };
      },
      seen,
    );
  });
}
