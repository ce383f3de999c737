import { loneVariable, type Formula } from '../dice/formula.ts';
import { variablesIn } from '../dice/inspect.ts';
import { assigned } from './assignment.ts';
import { indexFor } from './landing.ts';
import type { Part, Reference } from './part.ts';
import { partsIn } from './walk.ts';
import type { Library, Table } from './table.ts';
import { own, type Value } from './variable.ts';

const partsOf = (table: Table) => partsIn([...table.rows.flatMap((row) => row.cells.flat()), ...(table.join ?? [])]);

// The book's plan asks again for each system that reaches a table.
const known = new WeakMap<Table, Reference[]>();

export function referencesIn(table: Table): Reference[] {
  if (!known.has(table))
    known.set(
      table,
      partsOf(table).filter((part) => part.kind === 'reference'),
    );
  return known.get(table)!;
}

function formulasIn(part: Exclude<Part, string>): (Formula | undefined)[] {
  if (part.kind === 'reference') return [part.times, part.modifier, ...(part.given ?? []).map((one) => one.formula)];
  if (part.kind === 'if') return [part.condition.left, part.condition.right.formula];
  return [part.kind === 'choice' ? part.dice : 'formula' in part ? part.formula : undefined];
}

/** What each table draws on, worked out once for a library. */
export class Reach {
  private readonly references = new Map<string, Reference[]>();
  private readonly reads = new Map<string, Set<string>>();
  private readonly sets = new Map<string, Set<string>>();
  private readonly deepReads = new Map<string, Set<string>>();

  constructor(private readonly library: Library) {
    for (const table of library.tables.values()) {
      const parts = partsOf(table);
      const formulas = [table.by, table.modifier, table.columnBy, ...parts.flatMap(formulasIn)];
      const names = formulas.flatMap((formula) => variablesIn(formula ?? 0));
      this.references.set(table.id, referencesIn(table));
      this.reads.set(table.id, new Set(names));
      this.deepReads.set(table.id, new Set(names));
      this.sets.set(table.id, new Set(parts.flatMap((part) => (part.kind === 'set' ? part.name : []))));
    }
    while (this.spreadReads());
  }

  /** The tables that one roll of this one may roll, and those that it may offer. */
  tables(id: string): Set<string> {
    const rolled = new Set([id]);
    const offered = new Set<string>();
    for (const from of rolled)
      for (const { table, waits } of this.references.get(from)!) (waits ? offered : rolled).add(table);
    return new Set([...rolled, ...offered]);
  }

  /** The variables that a player can choose for a roll: the table's own, and those of the tables that it rolls. */
  pickers(id: string): { near: string[]; far: string[] } {
    const shown = (names: Set<string>) =>
      [...new Set([...names].map((name) => (name === 'tier' ? 'level' : name)))].filter((name) => {
        const variable = own(this.library.variables, name);
        return variable && !variable.hidden;
      });
    const near = shown(this.reads.get(id)!);
    const far = shown(this.deepReads.get(id)!).filter((name) => !near.includes(name));
    return { near, far: far.filter((name) => name !== 'environment' || this.readsPast(id, name, 'place')) };
  }

  /** Whether any table has a picker for this variable. */
  offers(name: string): boolean {
    return [...this.reads.keys()].some((id) => this.pickers(id).near.includes(name));
  }

  /** Whether a roll can come to read `name`, given that a look-up by `gate` takes one row once a reference fixes that. */
  private readsPast(id: string, name: string, gate: string, fixed?: Value, seen = new Set<string>()): boolean {
    if (!this.deepReads.get(id)!.has(name) || seen.has(`${id} ${fixed}`)) return false;
    if (this.reads.get(id)!.has(name)) return true;
    seen.add(`${id} ${fixed}`);
    const table = this.library.tables.get(id)!;
    const isGated = fixed !== undefined && table.kind === 'lookup' && loneVariable(table.by!) === gate;
    const row = isGated ? table.rows[indexFor(table.rows, fixed)] : undefined;
    return referencesIn(row ? { ...table, rows: [row] } : table).some(({ table: next, waits, given = [] }) => {
      if (waits || given.some((one) => one.name === name)) return false;
      const fixing = given.find((one) => one.name === gate);
      const to = fixing ? assigned(fixing, this.library.variables) : { value: fixed };
      return this.readsPast(next, name, gate, 'value' in to ? to.value : undefined, seen);
    });
  }

  private spreadReads(): boolean {
    let grew = false;
    for (const [id, references] of this.references) {
      const reads = this.deepReads.get(id)!;
      const settled = new Set(this.sets.get(id));
      const steps = this.library.tables.get(id)!.kind === 'steps';
      for (const { table, waits, given } of references) {
        if (waits) continue;
        for (const name of this.deepReads.get(table)!) {
          if (reads.has(name) || settled.has(name) || given?.some((one) => one.name === name)) continue;
          reads.add(name);
          grew = true;
        }
        // An earlier step decides it for the later ones.
        if (steps) for (const name of this.sets.get(table)!) settled.add(name);
      }
    }
    return grew;
  }
}
