// Makes work on whole campaigns or kept tables undoable, by comparing their records before and after it.
import { campaignInPlay, ownTablesIn, type Patch, type Transaction } from './database.ts';
import { nextSteps, saveStep, stepAfter } from './history.ts';

type Listed = Pick<Patch, 'store' | 'id'> & { fields: Patch['from'] };

async function listRecords(transaction: Transaction) {
  const { campaign: playing } = await campaignInPlay(transaction);
  const stored = await transaction.objectStore('campaigns').getAll();
  // A campaign is not stored until something happens in it.
  const campaigns = stored.some(({ id }) => id === playing.id) ? stored : [...stored, playing];
  const tables = await ownTablesIn(transaction);
  const records = [
    ...campaigns.map(({ id, name, deleted }): Listed => ({ store: 'campaigns', id, fields: { name, deleted } })),
    ...tables.map(({ id, yaml, replaces, deleted }): Listed => {
      return { store: 'tables', id, fields: { yaml, replaces, deleted } };
    }),
  ];
  return { playing: playing.id, records, isStored: campaigns === stored };
}

/** To undo the making of a record is to delete it, so that it can be brought back. */
function patchBack({ store, id, fields }: Listed, before: Listed[]): Patch[] {
  const was = before.find((one) => one.store === store && one.id === id)?.fields ?? { ...fields, deleted: true };
  const changed = Object.keys(fields).filter((field) => fields[field] !== was[field]);
  const picked = (all: Patch['from']) => Object.fromEntries(changed.map((field) => [field, all[field]]));
  return changed.length > 0 ? [{ store, id, from: picked(fields), to: picked(was) }] : [];
}

export interface Undoable {
  /** Completes "Undo …". */
  label: string;
  /** The page that shows the change. */
  route: string;
}

/** Does `work`, and ends the transaction with a step in the history of whichever campaign is then in play. */
export async function undoably<T>(transaction: Transaction, { label, route }: Undoable, work: () => Promise<T>) {
  const before = await listRecords(transaction);
  const outcome = await work();
  const { playing, records, isStored } = await listRecords(transaction);
  const patches = records
    .filter(({ store, id }) => isStored || store === 'tables' || id !== playing)
    .flatMap((record) => patchBack(record, before.records));
  if (patches.length === 0) return outcome;
  const step = stepAfter(await nextSteps(transaction, playing), 'undo', playing, label);
  saveStep(transaction, { ...step, route, patches, playing: playing === before.playing ? undefined : before.playing });
  return outcome;
}

/** For a record that is being erased, since steps hold copies of its fields. */
export async function eraseStepsOn(transaction: Transaction, store: Patch['store'], id: string) {
  for await (const step of transaction.objectStore('history')) {
    const isOn = step.value.patches?.some((patch) => patch.store === store && patch.id === id);
    if (isOn || (store === 'campaigns' && step.value.playing === id)) await step.delete();
  }
}
