import { attempt } from '../dice/fault.ts';
import { endlessLoops } from './check-loops.ts';
import { checkAxis } from './check-ranges.ts';
import { blankColumn, reportUnknownTable, TextChecker } from './check-text.ts';
import { compileVariable } from './compile-variable.ts';
import { compileTable } from './compile.ts';
import type { Setting, TableDraft, VariableDraft } from './draft.ts';
import { likelihoodsOf } from './likelihood.ts';
import { partsIn } from './walk.ts';
import { reporter, type Problem, type ReportWithCause } from './problem.ts';
import type { Library, Table } from './table.ts';
import { own, PARTY_VARIABLES, type Variable, type Variables } from './variable.ts';

function checkTable(table: Table, draft: TableDraft, library: Library, report: ReportWithCause) {
  const lineOf = (setting: Setting) => draft.settings[setting]?.line ?? draft.line;
  const at = (line: number) => new TextChecker(library, report.bind(null, line));
  const line = lineOf(table.kind === 'lookup' ? 'by' : 'dice');

  at(line).formula(table.by, table.kind === 'lookup');
  at(lineOf('modifier')).formula(table.modifier);
  at(lineOf('column_by')).formula(table.columnBy, true);
  at(lineOf('about')).text(table.about ?? []);
  at(lineOf('join')).text(table.join ?? []);
  for (const row of table.rows) for (const cell of row.cells) at(row.line).text(cell);

  const rows = table.rows.filter((row) => !row.pick);
  if (!draft.rows.some((row) => !row.pick)) {
    report(draft.line, 'This table has no rows. List them under "rows:", one to a line.');
  } else if (table.by !== undefined && rows.length > 0) {
    checkAxis(rows, { by: table.by, modifier: table.modifier, noun: 'row', line }, library.variables, report);
    if (rows.every((row) => row.natural !== undefined)) report(line, 'Every row is natural. Give some a range.');
  }
  if (table.columnBy !== undefined && table.columns && draft.columns) {
    const axis = { by: table.columnBy, noun: 'column', line: draft.columns.line } as const;
    const columns = table.columns.map((column) => ({ ...column, line: axis.line }));
    checkAxis(columns, axis, library.variables, report);
  }
  for (const part of table.apart ? partsIn(table.join ?? []) : []) {
    const blank = part.kind === 'cell' && blankColumn(table, part.column);
    if (blank) report(lineOf('join'), blank);
  }
  if (table.likelihood) {
    const scale = library.tables.get(table.likelihood);
    if (!scale) reportUnknownTable(table.likelihood, library, report.bind(null, lineOf('likelihood')));
    else attempt(() => likelihoodsOf(scale), report.bind(null, lineOf('likelihood')));
  }
}

function compileVariables(drafts: VariableDraft[], known: Variables, problems: Problem[]): Variables {
  const variables: Record<string, Variable> = { ...known };
  for (const draft of drafts) {
    const report = reporter(draft.file, problems).bind(null, draft.line);
    const variable = attempt(() => compileVariable(draft), report);
    const earlier = own(variables, draft.name);
    if (variable && earlier && JSON.stringify(earlier) !== JSON.stringify(variable)) {
      const first = drafts.find((other) => other.name === draft.name && other !== draft);
      const where = first ? `declared differently in ${first.file}` : 'built in';
      report(`The variable "${draft.name}" is ${where}. Remove this one, or rename it.`);
    } else if (variable) variables[draft.name] = variable;
  }
  return variables;
}

const BARE: Library = { tables: new Map(), variables: PARTY_VARIABLES };

/** Compiles drafts into a library, on top of `base`, and finds every problem in them. */
export function checkedLibrary(
  drafts: { tables: TableDraft[]; variables: VariableDraft[] },
  base = BARE,
): { library: Library; problems: Problem[] } {
  const problems: Problem[] = [];
  const variables = compileVariables(drafts.variables, base.variables, problems);
  const tables = new Map(base.tables);
  const reportOn = ({ file, id }: TableDraft) => reporter(file, problems, id);
  for (const draft of drafts.tables) tables.set(draft.id, compileTable(draft, reportOn(draft)));
  const library = { ...base, tables, variables };

  for (const draft of drafts.tables) checkTable(tables.get(draft.id)!, draft, library, reportOn(draft));
  for (const { path, line } of endlessLoops(library)) {
    const draft = drafts.tables.find(({ id }) => id === path[0]);
    const fallback = draft ?? drafts.tables.find(({ id }) => path.includes(id))!;
    const message = `These rolls never end: ${path.join(' → ')}. Add a row that stops, or change a {roll} to a {link}.`;
    reportOn(fallback)(draft ? line : fallback.line, message);
  }
  return { library, problems };
}
