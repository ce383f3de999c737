// The player's tables, from their stored source to what a page rolls. Nothing here touches a page.
import type { OwnTable } from '../../campaign/database.ts';
import { attempt } from '../../dice/fault.ts';
import { readYaml, type Drafts } from '../../formats/yaml.ts';
import { unmetNeeds, withNeeds } from '../../play/check-needs.ts';
import { unknownTable } from '../../table/check-text.ts';
import { checkedLibrary } from '../../table/check.ts';
import { byTitle } from '../../table/order.ts';
import { reporter, type Problem } from '../../table/problem.ts';
import { Reach } from '../../table/reach.ts';
import { rollsFromList } from '../../table/roll-button.ts';
import type { Library } from '../../table/table.ts';
import { cellSpans, plainText } from '../../table/wording.ts';
import type { CompiledTables, Listing } from '../table-store/table-store.ts';
import { folderOf } from '../url.ts';
import { asReplacement } from './replacing.ts';

/** A table's drafts. Their `file` is its id, so that each problem finds its table. */
export interface Candidate extends Drafts {
  id: string;
  replaces?: string;
  problems: Problem[];
}

export function candidateOf({ id, yaml, replaces }: OwnTable): Candidate {
  const problems: Problem[] = [];
  const report = reporter(id, problems);
  if (typeof yaml !== 'string') report(1, 'This table is damaged. Paste it again.');
  return { id, replaces, problems, ...readYaml(String(yaml ?? ''), id, id, report) };
}

function checkOnce(candidates: Candidate[], base: Library) {
  const drafts = candidates.flatMap(({ tables, replaces }) =>
    tables.flatMap((draft) => (replaces && base.tables.has(replaces) ? [draft, { ...draft, id: replaces }] : draft)),
  );
  const variables = candidates.flatMap((one) => one.variables);
  const { library, problems } = checkedLibrary({ tables: drafts, variables }, base);
  const tables = new Map(library.tables);
  for (const { id, replaces } of candidates) {
    const builtIn = replaces && base.tables.get(replaces);
    const table =
      builtIn && attempt(() => asReplacement(tables.get(id)!, builtIn), reporter(id, problems).bind(null, 1));
    if (table) tables.set(table.id, table);
  }
  let ready: Library = { ...library, tables };
  for (const {
    replaces = '',
    tables: [draft],
  } of candidates) {
    const needs = base.tables.get(replaces)?.gameNeeds;
    if (!needs || !draft) continue;
    problems.push(...unmetNeeds(ready.tables.get(replaces)!, needs, draft));
    ready = withNeeds(ready, replaces, needs);
  }
  return { library: ready, problems };
}

const distinct = (problems: Problem[]) =>
  [...new Map(problems.map((one) => [`${one.file} ${one.line} ${one.message}`, one])).values()].toSorted(
    (a, b) => a.line - b.line,
  );

/** There is no tables/ folder in a browser, so a missing table has another fix. */
function messageFor({ missing, message }: Problem, faulty: Set<string>, library: Library): string {
  if (!missing) return message;
  if (faulty.has(missing)) return `This rolls "${missing}", which has a problem. Mend that one.`;
  return unknownTable(missing, library, 'Keep or undelete it first.');
}

/** A library of the sound tables, and what is wrong with the rest. One that calls a faulty table is faulty too. */
export function checked(candidates: Candidate[], base: Library): { library: Library; problems: Problem[] } {
  const problems = candidates.flatMap((one) => one.problems);
  for (;;) {
    const faulty = new Set(problems.map(({ file }) => file));
    const once = checkOnce(
      candidates.filter(({ id }) => !faulty.has(id)),
      base,
    );
    if (once.problems.length === 0) return { library: once.library, problems: distinct(problems) };
    problems.push(...once.problems.map((one) => ({ ...one, message: messageFor(one, faulty, once.library) })));
  }
}

export function compiled(kept: OwnTable[], base: Library): CompiledTables {
  const candidates = kept.map(candidateOf);
  const { library, problems } = checked(
    candidates.filter((_, at) => !kept[at]!.deleted),
    base,
  );
  const reach = new Reach(library);
  const listed = candidates.map(({ id, replaces, tables: [draft] }): Listing => {
    const table = library.tables.get(id);
    return {
      id,
      title: draft?.settings.title?.text ?? id,
      rolls: table && (replaces && base.tables.has(replaces) ? replaces : id),
      onlyRead: table && !rollsFromList(table, library.variables),
      problems: problems.filter(({ file }) => file === id),
      rows: table?.rows.map((row) => cellSpans(row, { library }).map(plainText).join(' · ')) ?? [],
    };
  });
  const tables = [...library.tables.values()]
    .filter((table) => table !== base.tables.get(table.id))
    .map((table) => {
      const needs = [...reach.tables(table.id), table.likelihood ?? '_'].map(folderOf);
      return { ...table, needs: [...new Set(needs)] };
    });
  const variables = Object.entries(library.variables).filter(([name]) => !Object.hasOwn(base.variables, name));
  return {
    listed: listed.toSorted(byTitle),
    tables,
    variables: Object.fromEntries(variables),
  };
}
