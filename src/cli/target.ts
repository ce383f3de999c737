import { statSync } from 'node:fs';
import { Fault } from '../dice/fault.ts';
import { loadTables, type Loaded } from '../library/tables.ts';
import { unknownTable } from '../table/check-text.ts';
import { problemText, refuseProblems, type Problem } from '../table/problem.ts';
import type { Library, Table } from '../table/table.ts';

export const isFile = (path: string): boolean => Boolean(statSync(path, { throwIfNoEntry: false })?.isFile());

export function printNotices(notices: Problem[]) {
  const sorted = notices.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  for (const notice of sorted) console.error(problemText(notice));
}

/** Loads the library with some more files, and says what was inferred in them. */
export function loadWith(dir: string, files: string[]): Loaded {
  const loaded = loadTables(dir, ...files);
  const named = new Set([...loaded.extra, ...loaded.problems].map(({ file }) => file));
  printNotices(loaded.notices.filter(({ file }) => named.has(file)));
  return loaded;
}

/** The tables that a command's argument names: one id, those in a file, or with no argument all of them. */
export function targetTables(dir: string, target?: string): { library: Library; tables: Table[] } {
  const files = target !== undefined && isFile(target) ? [target] : [];
  const { library, problems, extra } = loadWith(dir, files);
  refuseProblems(problems);
  const named = target === undefined ? [...library.tables.keys()] : [target.toLowerCase()];
  const tables = (files.length > 0 ? extra.map(({ id }) => id) : named).map((id) => {
    const table = library.tables.get(id);
    if (table) return table;
    throw new Fault(/\.\w+$/.test(id) ? `There is no file "${target}". Check its path.` : unknownTable(id, library));
  });
  return { library, tables };
}
