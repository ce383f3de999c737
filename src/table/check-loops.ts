import { hasDice, type Formula } from '../dice/formula.ts';
import { variablesIn } from '../dice/inspect.ts';
import type { Part, Text } from './part.ts';
import { branchesOf, partsIn } from './walk.ts';
import { filledRows, type Library, type Row, type Table } from './table.ts';

export interface Loop {
  /** Table ids, from the first back to the first. */
  path: string[];
  line: number;
}

const mayBeNone = (times: Formula = 1) =>
  typeof times === 'number' ? times < 1 : variablesIn(times).length > 0 || (hasDice(times) && subtracts(times));

const subtracts = (formula: Formula) => /"operator":"-"|"kind":"fate"/.test(JSON.stringify(formula));

/** Finds each ring of automatic rolls that no throw of the dice can leave. */
export function endlessLoops({ tables }: Library): Loop[] {
  const endless = new Set(tables.keys());

  function partEnds(part: Part): boolean {
    if (typeof part === 'string') return true;
    if (part.kind === 'reference') return Boolean(part.waits) || mayBeNone(part.times) || !endless.has(part.table);
    if (part.kind === 'chance' && part.percent % 100 === 0) return textEnds(part.percent ? part.text : part.otherwise);
    const branches = branchesOf(part);
    return branches.length === 0 || branches.some(textEnds);
  }
  const textEnds = (text: Text) => text.every(partEnds);
  const rolledRows = (table: Table) => table.rows.filter((row) => !row.pick);

  /** A blank cell is rolled again, so it is no way out. */
  function columnEnds(table: Table, column: number): boolean {
    const cells = filledRows(table, column).map((at) => table.rows[at]!.cells[column]!);
    return cells.length === 0 || cells.some(textEnds);
  }

  function tableEnds(table: Table): boolean {
    const rows = rolledRows(table);
    const rowEnds = (row: Row) => !row.shuffle && row.cells[table.columnBy ? 'some' : 'every'](textEnds);
    if (!textEnds(table.join ?? [])) return false;
    if (rows.length === 0) return true;
    if (table.apart) return rows[0]!.cells.every((_, at) => columnEnds(table, at));
    return table.kind === 'steps' ? rows.every(rowEnds) : rows.some(rowEnds);
  }

  for (let before = -1; endless.size !== before;) {
    before = endless.size;
    for (const id of endless) if (tableEnds(tables.get(id)!)) endless.delete(id);
  }

  function wayOn(id: string): { to: string; line: number } {
    const table = tables.get(id)!;
    for (const { line, cells } of rolledRows(table)) {
      for (const part of partsIn([...cells.flat(), ...(table.join ?? [])])) {
        if (part.kind === 'reference' && !partEnds(part)) return { to: part.table, line };
      }
    }
    // Every row shuffles.
    return { to: id, line: table.rows[0]!.line };
  }

  const seen = new Set<string>();
  return [...endless].flatMap((start) => {
    const path: string[] = [];
    let id = start;
    for (; !seen.has(id); id = wayOn(id).to) {
      seen.add(id);
      path.push(id);
    }
    return path.includes(id) ? { path: [...path.slice(path.indexOf(id)), id], line: wayOn(id).line } : [];
  });
}
