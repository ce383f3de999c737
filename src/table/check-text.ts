import { attempt } from '../dice/fault.ts';
import { loneVariable, type Formula } from '../dice/formula.ts';
import { variablesIn } from '../dice/inspect.ts';
import { parseFormula, spelledAsDice } from '../dice/parse.ts';
import { assigned } from './assignment.ts';
import { checkAxis } from './check-ranges.ts';
import type { Assignment, Part, Reference, Text } from './part.ts';
import { branchesOf } from './walk.ts';
import { nearestName, type Cause } from './problem.ts';
import { rangeLabel } from './range.ts';
import { columnIndex, filledRows, type Library, type Table } from './table.ts';
import { numberOf, own, requireAllowed } from './variable.ts';
import { everyValue } from './every-value.ts';

type ReportHere = (message: string, cause?: Cause) => void;

/** `ifNew` says how to add the table. */
export const unknownTable = (
  id: string,
  { tables, leftOut }: Library,
  ifNew = `Add tables/${id}.yaml if it is new.`,
): string => `There is no table "${id}". ${leftOut?.get(id.toLowerCase()) ?? nearestName(id, tables.keys(), ifNew)}`;

export const reportUnknownTable = (id: string, library: Library, report: ReportHere): void =>
  report(unknownTable(id, library), { code: 'unknown-table', missing: id });

/** Why a column cannot be asked for, if it has nothing to give. */
export function blankColumn(table: Table, column: number): string | undefined {
  if (column < 0 || filledRows(table, column).length > 0) return undefined;
  return `The column "${table.columns![column]!.label}" of "${table.id}" is blank in every row. Fill it, or use another.`;
}

/** Checks the names used in one row. A value that the row names holds until the row ends. */
export class TextChecker {
  private named = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly report: ReportHere,
  ) {}

  /** `asWords` allows a lone variable that holds words. */
  formula(formula: Formula | undefined, asWords = false) {
    if (formula === undefined) return;
    for (const name of variablesIn(formula)) {
      const variable = own(this.library.variables, name);
      if (!variable && !this.named.has(name)) this.unknownVariable(name);
      const word = variable && everyValue(variable).find((value) => numberOf(value) === undefined);
      if (word !== undefined && !(asWords && loneVariable(formula))) {
        this.report(`${name} can be "${word}", which is not a number. Take it out of this formula.`);
      }
    }
  }

  text(text: Text) {
    for (const part of text) {
      if (typeof part === 'string') continue;
      this.part(part);
      const before = this.named;
      for (const branch of branchesOf(part)) {
        // A name given in one branch may never be given at all.
        if (part.kind !== 'bold' && part.kind !== 'italic') this.named = new Set(before);
        this.text(branch);
      }
      this.named = before;
    }
  }

  private unknownVariable(name: string) {
    const dice = spelledAsDice(name);
    if (dice !== name) return this.report(`There is no variable "${name}". For the die, write ${dice}.`);
    const known = [...Object.keys(this.library.variables), ...this.named];
    this.report(
      `There is no variable "${name}". ${nearestName(name, known, 'Declare it under "variables" if it is new.')}`,
    );
  }

  private assignment(assignment: Assignment) {
    const { variables } = this.library;
    const variable = own(variables, assignment.name);
    const given = assigned(assignment, variables);
    const word = 'formula' in given ? loneVariable(given.formula) : undefined;
    const strayWord = word !== undefined && !own(variables, word) && !this.named.has(word);
    if (variable && ('value' in given || typeof given.formula === 'number' || (variable.values && strayWord))) {
      attempt(() => requireAllowed(assignment.name, variable, assignment.written), this.report);
    } else if ('formula' in given) this.formula(given.formula, true);
    else attempt(() => parseFormula(assignment.written), this.report);
  }

  private reference(reference: Reference) {
    for (const formula of [reference.times, reference.modifier, reference.dice]) this.formula(formula);
    for (const assignment of reference.given ?? []) {
      if (own(this.library.variables, assignment.name)) this.assignment(assignment);
      else this.unknownVariable(assignment.name);
    }
    const table = this.library.tables.get(reference.table);
    if (!table) return reportUnknownTable(reference.table, this.library, this.report);
    if (table.kind !== 'rolled' && (reference.modifier ?? reference.dice) !== undefined) {
      this.report(`"${table.id}" is not rolled, so it takes no modifier or die. Pass it a variable: name = value.`);
    }
    const blank = reference.column !== undefined && blankColumn(table, columnIndex(table, reference.column));
    if (blank) this.report(blank);
    for (const name of [reference.column ?? [], reference.without ?? []].flat()) {
      if (columnIndex(table, name) >= 0) continue;
      const labels = table.columns?.map((column) => column.label) ?? [];
      this.report(`"${table.id}" has no column "${name}". ${nearestName(name, labels, 'Add it, or drop the option.')}`);
    }
  }

  private part(part: Exclude<Part, string>) {
    if (part.kind === 'reference') this.reference(part);
    else if (part.kind === 'set') {
      this.assignment(part);
      this.named.add(part.name);
    } else if (part.kind === 'formula') {
      this.formula(part.formula, !part.waits);
      if (part.name) this.named.add(part.name);
    } else if (part.kind === 'if') {
      const { left, comparison, right } = part.condition;
      const equality = comparison.endsWith('=') && !/[<>]/.test(comparison);
      this.formula(left, equality);
      this.assignment({ name: (equality && loneVariable(left)) || '', ...right });
    } else if (part.kind === 'choice') {
      this.formula(part.dice);
      const keys = part.options.map(({ range }) => ({ range, label: rangeLabel(range), line: 0 }));
      checkAxis(keys, { by: part.dice, noun: 'option', line: 0 }, this.library.variables, (_, why) => this.report(why));
      for (const { range } of part.options.filter((option) => option.text.length === 0)) {
        this.report(`The option ${rangeLabel(range)} is empty. Give it some text.`);
      }
    }
  }
}
