// Holds tables to what the games need of them.
import { attempt } from '../dice/fault.ts';
import { variablesIn } from '../dice/inspect.ts';
import { parseFormula } from '../dice/parse.ts';
import { reportUnknownTable } from '../table/check-text.ts';
import type { TableDraft } from '../table/draft.ts';
import type { TableNeeds } from '../table/needs.ts';
import { nearestName, reporter, type Problem } from '../table/problem.ts';
import { columnIndex, type Library, type Table } from '../table/table.ts';
import { numberOf } from '../table/variable.ts';
import { countOf } from '../table/wording.ts';
import type { Needs } from './needs.ts';
import { withWordsRead } from './read-words.ts';
import { readTag, splitForm, type Placeholder } from './tags.ts';

function isDice(written: string): boolean {
  const formula = attempt(() => parseFormula(written), String);
  return formula !== undefined && variablesIn(formula).length === 0;
}

const ARGUMENTS: Record<Placeholder, { noun: string; example: string; fits(written: string): boolean }> = {
  NUMBER: { noun: 'a number', example: '2', fits: (written) => numberOf(written) !== undefined },
  DICE: { noun: 'dice or a number', example: 'd6', fits: isDice },
  WORDS: { noun: 'more words', example: '…', fits: () => true },
};

function tagProblem(written: string, forms: readonly string[]): string | undefined {
  const tag = readTag(written, forms);
  if (tag && (!tag.placeholder || ARGUMENTS[tag.placeholder].fits(tag.argument!))) return undefined;
  const form = tag ?? forms.map(splitForm).find(({ name }) => name === written);
  if (form?.placeholder) {
    const { noun, example } = ARGUMENTS[form.placeholder];
    return `The tag "${written}" needs ${noun} after "${form.name}". Write it like "${form.name} ${example}".`;
  }
  // A misspelt tag is offered back with its own argument.
  const argument = written.split(' ').slice(1).join(' ');
  const examples = forms
    .map(splitForm)
    .map(({ name, placeholder }) => (placeholder ? `${name} ${argument || ARGUMENTS[placeholder].example}` : name));
  const fix = `Remove it, or use one of: ${forms.join(', ')}.`;
  return `No game reads the tag "${written}" on this table. ${nearestName(written, examples, fix)}`;
}

function columnProblems(table: Table, wanted: TableNeeds['columns'] = []): string[] {
  const columns = table.columns ?? [];
  if (wanted === 'numbers') {
    const numbered = columns.length > 0 && columns.every(({ range }) => range && range.min === range.max);
    const fix = 'Write them like columns: [1, 2, 3, 4], with column_by: d4.';
    return numbered ? [] : [`A game reads the name of each of this table's columns as a number. ${fix}`];
  }
  if (typeof wanted === 'number') {
    if (columns.length >= wanted) return [];
    return [`A game reads ${countOf(wanted, 'column')} of this table, which has ${columns.length}. Add the rest.`];
  }
  return wanted
    .filter((name) => columnIndex(table, name) < 0)
    .map((name) => `A game reads the column "${name}", which this table lacks. Add it, or give one that name.`);
}

const KINDS: Record<Table['kind'], string> = {
  rolled: 'rolled. Give it "dice" and "rows".',
  lookup: 'a look-up. Give it "by" and "rows".',
  steps: 'a run of steps. Give it "steps" in place of "rows".',
};

type Source = Pick<TableDraft, 'file' | 'line' | 'columns'>;

/** How a table falls short of the needs of the games that read it. A tag may be of any one game's. */
export function unmetNeeds(table: Table, needs: readonly TableNeeds[], source: Source): Problem[] {
  const problems: Problem[] = [];
  const report = reporter(source.file, problems, table.id);
  for (const { kind, columns } of needs) {
    if (kind && kind !== table.kind) report(source.line, `A game needs this table to be ${KINDS[kind]}`);
    for (const message of columnProblems(table, columns)) report(source.columns?.line ?? source.line, message);
  }
  if (!needs.some(({ tags }) => tags)) return problems;
  const forms = [...new Set(needs.flatMap(({ tags }) => tags ?? []))];
  for (const { line, tags = [] } of table.rows) {
    for (const message of tags.flatMap((tag) => tagProblem(tag, forms) ?? [])) report(line, message);
  }
  return problems;
}

/** The library with one table made ready for its games. It carries their needs, for whatever later replaces it. */
export function withNeeds(library: Library, id: string, needs: readonly TableNeeds[]): Library {
  const tables = new Map(library.tables).set(id, { ...library.tables.get(id)!, gameNeeds: needs });
  const reads = needs.flatMap((one) => one.reads ?? []);
  return withWordsRead({ ...library, tables }, id, reads);
}

export interface GameNeeds {
  /** Where the game is defined. */
  file: string;
  tables: readonly string[];
  needs?: Needs | ((library: Library) => Needs);
}

/** Checks a library against its games, and makes it ready for them. Of two drafts with one id, the later counts. */
export function checkedForGames(
  library: Library,
  games: readonly GameNeeds[],
  drafts: readonly TableDraft[],
): { library: Library; problems: Problem[] } {
  const problems: Problem[] = [];
  const byTable = new Map<string, TableNeeds[]>();
  for (const game of games) {
    const needs = typeof game.needs === 'function' ? game.needs(library) : (game.needs ?? {});
    for (const id of new Set([...game.tables, ...Object.keys(needs)])) {
      if (!library.tables.has(id)) reportUnknownTable(id, library, reporter(game.file, problems).bind(null, 1));
      else if (needs[id]) byTable.set(id, [...(byTable.get(id) ?? []), needs[id]]);
    }
  }
  let ready = library;
  for (const [id, needs] of byTable) {
    const draft = drafts.findLast((one) => one.id === id);
    // A table that could not be read has been reported already.
    if (draft && !draft.unread) problems.push(...unmetNeeds(library.tables.get(id)!, needs, draft));
    ready = withNeeds(ready, id, needs);
  }
  return { library: ready, problems };
}
