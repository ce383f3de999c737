// The tables that a player keeps in the browser. They belong to the site, not to a campaign.
import { Fault } from '../dice/fault.ts';
import { freshId, ownTablesIn, type OwnTable, type Transaction } from './database.ts';
import { eraseStepsOn } from './undoable.ts';

/** Takes `stem`, or else the first of "stem-2", "stem-3"… that is free. */
export function claimId(stem: string, taken: Set<string>): string {
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}

const REFERENCE = /(?<!(?<!\\)\\(?:\\\\)*)(\{(?:roll|link) +(?:[^{}|]{1,80}? [x×] )?)([^\s,|{}]+)/gi;

/** Points the references in some row text at tables' new ids. */
export const repointed = (text: string, ids: ReadonlyMap<string, string>): string =>
  text.replace(REFERENCE, (_, start: string, id: string) => start + (ids.get(id.toLowerCase()) ?? id));

function undeleted(table: OwnTable): OwnTable {
  const { deleted: _, ...rest } = table;
  return rest;
}

const newRevision = (transaction: Transaction) => transaction.objectStore('device').put(freshId(), 'revision');

/** Only one table at a time stands in for a built-in one, and the one that does already carries on. */
async function put(transaction: Transaction, { replaces, ...table }: OwnTable) {
  const others = replaces ? await ownTablesIn(transaction) : [];
  const rival = others.some((other) => other.id !== table.id && other.replaces === replaces && !other.deleted);
  await transaction.objectStore('tables').put(replaces && !rival ? { ...table, replaces } : table);
  await newRevision(transaction);
}

/** `make` is told which ids are taken at this very moment, so that two tabs cannot choose the same one. */
export async function keepTables(transaction: Transaction, make: (taken: Set<string>) => OwnTable[]) {
  const tables = make(new Set(await transaction.objectStore('tables').getAllKeys()));
  await Promise.all(tables.map((table) => put(transaction, table)));
  return tables;
}

/** Saves an edit, and gives its id. If another tab has edited the table meanwhile, both versions are kept. */
export async function rewriteTable(transaction: Transaction, seen: OwnTable, yaml: string): Promise<string> {
  const stored = undeleted((await transaction.objectStore('tables').get(seen.id)) ?? seen);
  const clash = stored.yaml !== seen.yaml && stored.yaml !== yaml;
  const id = clash ? claimId(seen.id, new Set(await transaction.objectStore('tables').getAllKeys())) : seen.id;
  await put(transaction, { ...stored, id, yaml });
  return id;
}

async function update(transaction: Transaction, id: string, change: (stored: OwnTable) => OwnTable) {
  const stored = await transaction.objectStore('tables').get(id);
  if (!stored) throw new Fault('That table was erased in another tab.');
  await put(transaction, change(stored));
}

export const deleteTable = (transaction: Transaction, id: string) =>
  update(transaction, id, (stored) => ({ ...stored, deleted: true }));

export const undeleteTable = (transaction: Transaction, id: string) => update(transaction, id, undeleted);

/** Has a table stand in for a built-in one, in place of any that did, or with no `replaces` stop doing so. */
export async function setReplaced(transaction: Transaction, id: string, replaces?: string) {
  const rival = replaces && (await ownTablesIn(transaction)).find((one) => one.replaces === replaces && !one.deleted);
  if (rival) await put(transaction, { ...rival, replaces: undefined });
  await update(transaction, id, (stored) => ({ ...stored, replaces }));
}

export async function dropTable(transaction: Transaction, id: string) {
  await transaction.objectStore('tables').delete(id);
  await eraseStepsOn(transaction, 'tables', id);
  await newRevision(transaction);
}

export async function eraseTable(transaction: Transaction, id: string) {
  const stored = await transaction.objectStore('tables').get(id);
  if (stored && !stored.deleted) throw new Fault('That table is in use again, so it was not erased.');
  await dropTable(transaction, id);
}

/** The same for two copies of a table, even if a restore has renamed one. */
const fingerprint = ({ id, yaml }: OwnTable) => `${id}\n${yaml}`.replace(/(?<=\bmy\.\S{1,200})-restored(?:-\d+)?/g, '');

export interface MergedTables {
  /** As they are now stored. */
  added: OwnTable[];
  /** The ids of those that were in use in the backup, and have since been deleted here. */
  leftDeleted: string[];
}

/** Only ever adds. A table that differs from its namesake here arrives beside it, and replaces nothing. */
export async function mergeTables(transaction: Transaction, arriving: OwnTable[]): Promise<MergedTables> {
  const here = new Map((await ownTablesIn(transaction)).map((table) => [table.id, table]));
  const duplicates = new Map([...here.values()].map((table) => [fingerprint(table), table]));
  const taken = new Set([...here.keys(), ...arriving.map(({ id }) => id)]);
  const ids = new Map<string, string>();
  const added: OwnTable[] = [];
  const leftDeleted: string[] = [];
  for (const table of arriving) {
    const namesake = here.get(table.id);
    const duplicate = namesake && namesake.yaml === table.yaml ? namesake : duplicates.get(fingerprint(table));
    const id = duplicate?.id ?? (namesake ? claimId(`${table.id}-restored`, taken) : table.id);
    ids.set(table.id, id);
    if (!duplicate) added.push({ ...table, id, replaces: namesake ? undefined : table.replaces });
    else if (duplicate.deleted && !table.deleted) leftDeleted.push(id);
  }
  // Tables that called each other in the backup still do.
  for (const table of added) {
    await put(transaction, typeof table.yaml === 'string' ? { ...table, yaml: repointed(table.yaml, ids) } : table);
  }
  const stored = await ownTablesIn(transaction);
  return { added: stored.filter(({ id }) => !here.has(id)), leftDeleted };
}
