// What it takes for a player's table to stand in for a built-in one.
import { Fault } from '../../dice/fault.ts';
import { listed } from '../../formats/found.ts';
import type { Text } from '../../table/part.ts';
import { partsIn } from '../../table/walk.ts';
import type { Row, Table } from '../../table/table.ts';

const KINDS = { rolled: 'rolled with dice', lookup: 'a look-up', steps: 'a run of steps' };

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

// Rows are compared by where they start, so that "20" matches "20+".
const keysOf = ({ by, rows }: Table) =>
  JSON.stringify([by, rows.slice(1).map(({ natural, range, label }) => natural ?? range?.min ?? label)]);
const columnsOf = ({ columns }: Table) => columns?.map(({ label }) => label).join(', ') ?? '';
const tagsOf = ({ rows }: Table) => rows.flatMap(({ tags }) => tags ?? []);
const setBy = ({ rows }: Table) =>
  partsIn(rows.flatMap(({ cells }) => cells.flat())).flatMap((part) => (part.kind === 'set' ? part.name : []));

const wordsIn = (text: Text): string =>
  text.map((part) => (typeof part === 'string' ? part : 'text' in part ? wordsIn(part.text) : '')).join('');

// Pasted cells cannot carry `shuffle: true`. A row that takes it is never a result, so its words must ask for that.
const SHUFFLE = /^(?:re)?shuffle(?! of\b)\b|\b(?:erase|clear|reset|remove|wipe)\b[^.]*\b(?:marks?|ticks?)\b/i;
const saysToShuffle = ({ cells }: Row) => cells.some((cell) => SHUFFLE.test(wordsIn(cell).trim()));

/** With the same ranges, a table only rewords the built-in one, so whatever it does not say is as it was. */
function reworded(own: Table, builtIn: Table): Table {
  const rows = builtIn.rows.map((row, at) => {
    const { line, cells, group, tags = row.tags, until = row.until, shuffle } = own.rows[at]!;
    return {
      ...row,
      line,
      cells,
      group,
      tags,
      until,
      ends: own.rows[at]!.until ? own.rows[at]!.ends : row.ends,
      shuffle: shuffle || (row.shuffle && saysToShuffle(own.rows[at]!)),
    };
  });
  const { about: _, ...rest } = builtIn;
  return { ...rest, ...defined(own), columns: builtIn.columns ?? own.columns, rows };
}

/** The table as it is rolled under the built-in one's id. It is refused if it lacks what callers and screens read. */
export function asReplacement(own: Table, builtIn: Table): Table {
  const refuse = (why: string) => new Fault(`This cannot replace “${builtIn.title}”, ${why}`);
  if (own.kind !== builtIn.kind) throw refuse(`which is ${KINDS[builtIn.kind]}. Make yours the same kind.`);
  if (builtIn.columns && columnsOf(own).toLowerCase() !== columnsOf(builtIn).toLowerCase()) {
    throw refuse(`whose columns are read by name. Give yours the columns ${columnsOf(builtIn)}.`);
  }
  const unset = setBy(builtIn).find((name) => !setBy(own).includes(name));
  if (unset) throw refuse(`whose rows set "${unset}" for later rolls. Add {set ${unset} = …} to yours.`);
  const isRewording = own.rows.length === builtIn.rows.length && keysOf(own) === keysOf(builtIn);
  const table = isRewording ? reworded(own, builtIn) : own;
  const needsTags = !builtIn.gameNeeds?.some(({ tagsOptional }) => tagsOptional);
  if (needsTags && tagsOf(builtIn).length > 0 && tagsOf(table).length === 0) {
    throw refuse(`whose rows a play screen reads. Use the same ranges, or tag your rows: ${listed(tagsOf(builtIn))}.`);
  }
  return { ...table, id: builtIn.id };
}
