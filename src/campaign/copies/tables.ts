// The kept tables share one copy. They name one another, so two browsers' are merged, not set side by side.
import { ownTablesIn, type Link, type OwnTable, type Transaction } from '../database.ts';
import { dropTable, keepTables, mergeTables } from '../own-tables.ts';
import { same } from '../same.ts';
import { backupOf } from '../write-backup.ts';
import { TABLES, type Copy } from './copy.ts';
import { browserIn } from './links.ts';
import { advanced, holds, united, type Version } from './version.ts';

const fieldsOf = (table?: OwnTable) => table && [table.yaml, table.original, table.replaces, table.deleted];
const isAlike = (a?: OwnTable, b?: OwnTable) => same(fieldsOf(a), fieldsOf(b));
const byId = (tables: OwnTable[] = []) => new Map(tables.map((table) => [table.id, table]));
const revisionIn = (transaction: Transaction) => transaction.objectStore('device').get('revision');

const linkIn = async (transaction: Transaction): Promise<Link> =>
  (await transaction.objectStore('links').get(TABLES)) ?? { id: TABLES, version: {} };

/** What must be done about the tables, given the version on the computer. */
export async function compareTables(transaction: Transaction, theirs: Version = {}) {
  const [link, revision] = [await linkIn(transaction), await revisionIn(transaction)];
  if (!holds(link.version, theirs)) return 'fetch';
  const version = revision === link.revision ? link.version : advanced(link.version, await browserIn(transaction));
  if (holds(theirs, version)) return undefined;
  await transaction.objectStore('links').put({ ...link, version, revision });
  return { ...backupOf([], undefined, await ownTablesIn(transaction)), header: { version } };
}

export async function markTablesSent(transaction: Transaction, { header: { version }, tables }: Copy) {
  const link = await linkIn(transaction);
  if (link.copied && holds(link.copied.version, version)) return;
  await transaction.objectStore('links').put({ ...link, copied: { version, tables } });
}

/** Takes what only the computer has changed since the two last agreed. A table that both have changed is kept twice. */
export async function receiveTables(transaction: Transaction, { header: { version }, tables }: Copy) {
  const link = await linkIn(transaction);
  if (holds(link.version, version)) return;
  const [here, there] = [byId(await ownTablesIn(transaction)), byId(tables)];
  const isContinued = holds(version, link.version) && link.revision === (await revisionIn(transaction));
  const hasAgreed = link.copied && holds(version, link.copied.version);
  const agreed = isContinued ? here : byId(hasAgreed ? link.copied!.tables : []);

  const [taken, rivals]: [OwnTable[], OwnTable[]] = [[], []];
  for (const id of new Set([...here.keys(), ...there.keys()])) {
    const [ours, theirs, old] = [here.get(id), there.get(id), agreed.get(id)];
    if (isAlike(ours, theirs) || isAlike(theirs, old)) continue;
    if (!theirs) {
      if (isAlike(ours, old)) await dropTable(transaction, id);
    } else if (!ours || isAlike(ours, old) || (ours.deleted && ours.yaml === theirs.yaml)) taken.push(theirs);
    else rivals.push(theirs);
  }
  // A table must give up a built-in one before another can stand in for it.
  await keepTables(transaction, () => taken.map((table) => ({ ...table, replaces: undefined })));
  for (const table of taken.filter(({ replaces }) => replaces)) await keepTables(transaction, () => [table]);
  await mergeTables(transaction, rivals);

  const merged = await ownTablesIn(transaction);
  const isTheirs = merged.length === there.size && merged.every((table) => isAlike(table, there.get(table.id)));
  const revision = isTheirs ? await revisionIn(transaction) : undefined;
  const copied = { version, tables };
  await transaction.objectStore('links').put({ id: TABLES, version: united(version, link.version), revision, copied });
}
