// Each edit is stored with the step that undoes it, and each undoing with the step that redoes it.
import { unwrap } from 'idb';
import { FORMAT, type Campaign, type CampaignState } from './campaign.ts';
import { within, type ReadTransaction, type Transaction, type UndoStep } from './database.ts';
import { differenceOf } from './difference.ts';
import type { Edit } from './edit.ts';
import { UNDOABLE_SINCE } from './format.ts';
import { withGamesApart } from './kept-games.ts';
import { withWords } from './words.ts';

const UNDOABLE = 500;

export type Direction = 'undo' | 'redo';

/** The next step each way. Steps to undo are numbered up from 1, and steps to redo down from -1. */
export type NextSteps = Partial<Record<Direction, UndoStep>>;

const toRedo = (id: string) => within(id, -Infinity, 0);

export async function nextSteps(transaction: ReadTransaction, id: string): Promise<NextSteps> {
  const history = transaction.objectStore('history');
  const [undo, redo] = await Promise.all([history.openCursor(within(id, 0), 'prev'), history.openCursor(toRedo(id))]);
  return { undo: undo?.value, redo: redo?.value };
}

export const isSound = (step?: UndoStep): step is UndoStep =>
  step !== undefined && step.format >= UNDOABLE_SINCE && Array.isArray(step.added) && Array.isArray(step.rewritten);

/** A step that changes nothing yet, to go after `next`. */
export const stepAfter = (next: NextSteps, direction: Direction, campaign: string, label: string): UndoStep => ({
  campaign,
  number: (next[direction]?.number ?? 0) + (direction === 'undo' ? 1 : -1),
  format: FORMAT,
  time: Date.now(),
  label,
  state: {},
  added: [],
  rewritten: [],
});

type Stores = (name: string) => IDBObjectStore;

/** Makes all the writes or none, and sends them off at once, so that leaving the page cannot cut them short. */
export function writeAll(transaction: Transaction, write: (store: Stores) => void) {
  const plain = unwrap(transaction as never) as unknown as IDBTransaction;
  try {
    write((name) => plain.objectStore(name));
  } catch (error) {
    plain.abort();
    throw error;
  }
  plain.commit();
}

/** What it takes to bring a campaign back from `after` to the way it is now, and these entries with it. */
export async function wayBack(
  transaction: Transaction,
  { id, state, written }: Campaign,
  after: CampaignState,
  numbers: number[],
) {
  const keys = Object.keys({ ...state, ...after }) as (keyof CampaignState)[];
  const parts = keys.map((key) => [key, differenceOf(after[key], state[key])]);
  const entries = await Promise.all(
    numbers.filter((at) => at <= written).map((at) => transaction.objectStore('journal').get([id, at])),
  );
  const rewritten = entries.filter((entry) => entry !== undefined);
  return {
    state: Object.fromEntries(parts.filter(([, difference]) => difference)) as UndoStep['state'],
    added: numbers.filter((at) => !rewritten.some(({ number }) => number === at)),
    rewritten,
  };
}

/** Lists a campaign, and these entries of it, as yet to be copied to the computer. */
export function markChanged(store: Stores, campaign: string, numbers: number[]) {
  for (const number of [0, ...numbers]) store('changes').put(1, [campaign, number]);
}

function addStep(store: Stores, step: UndoStep) {
  store('history').put(step);
  store('history').delete([step.campaign, step.number - UNDOABLE]);
  store('history').delete(toRedo(step.campaign));
}

/** Ends a transaction with the step that undoes it. */
export const saveStep = (transaction: Transaction, step: UndoStep) =>
  writeAll(transaction, (store) => addStep(store, step));

/** Starts saving an edit, and gives the campaign as it is stored. It is safe once the transaction is done. */
export async function save(transaction: Transaction, { label, before, after, entries }: Edit, next: NextSteps) {
  // Play in a campaign that another tab has deleted brings it back.
  const { deleted: _, ...undeleted } = after;
  const { campaign, games } = withGamesApart(undeleted);
  const step = {
    ...stepAfter(next, 'undo', campaign.id, label),
    ...(await wayBack(transaction, before, campaign.state, [...entries.keys()])),
  };
  writeAll(transaction, (store) => {
    store('campaigns').put(campaign);
    for (const game of games) store('games').put(game);
    for (const [number, entry] of entries) {
      if (entry) store('journal').put(withWords(entry));
      else store('journal').delete([campaign.id, number]);
    }
    markChanged(store, campaign.id, [...entries.keys()]);
    addStep(store, step);
  });
  return { step, campaign };
}
