import { statSync } from 'node:fs';
import { Fault } from '../dice/fault.ts';
import { loadTables } from '../library/tables.ts';
import { unknownTable } from '../table/check-text.ts';
import { refuseProblems } from '../table/problem.ts';
import type { Library, Table } from '../table/table.ts';

/** The tables that a command's argument names: one id, those in a file, or with no argument all of them. */
export function targetTables(dir: string, target?: string): { library: Library; tables: Table[] } {
  const isFile = target !== undefined && Boolean(statSync(target, { throwIfNoEntry: false })?.isFile());
  const { library, problems, extra } = loadTables(dir, isFile ? target : undefined);
  refuseProblems(problems);
  const ids = isFile ? extra : target === undefined ? [...library.tables.keys()] : [target.toLowerCase()];
  const tables = ids.map((id) => {
    const table = library.tables.get(id);
    if (table) return table;
    throw new Fault(/\.\w+$/.test(id) ? `There is no file "${target}". Check its path.` : unknownTable(id, library));
  });
  return { library, tables };
}
