import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { isNote } from '../formats/file-types.ts';
import { listed } from '../formats/found.ts';
import type { Reading } from '../formats/read.ts';
import { checkedLibrary } from '../table/check.ts';
import type { TableDraft, VariableDraft } from '../table/draft.ts';
import type { Problem } from '../table/problem.ts';
import type { Library } from '../table/table.ts';
import { countOf } from '../table/wording.ts';
import type { Options } from './config.ts';
import { withOwnMonsters } from './fight-files.ts';
import { shownPath, type SourceFile } from './files.ts';
import { tableLayers } from './layers.ts';
import { readTableFiles } from './table-files.ts';

export interface Loaded {
  /** With its faulty tables, if there are problems. */
  library: Library;
  problems: Problem[];
  /** What was inferred or left out in reading files of other formats. */
  notices: Problem[];
  /** What was taken from notes, and which files were passed over, as lines to print. */
  summary: string[];
  /** Every table that was read, those that others replace among them. */
  drafts: TableDraft[];
  /** What was read from each extra file, by the path that it was given as. */
  extra: Map<string, Reading>;
}

function summaryOf(readings: Map<SourceFile, Reading>): string[] {
  const taken = [...readings].flatMap(([{ name }, { tables }]) => (isNote(name) ? tables : []));
  const lines = taken.map(
    ({ file, line, settings, rows }) => `  ${file}:${line}: ${settings.title?.text} (${countOf(rows.length, 'row')})`,
  );
  const unused = [...readings].flatMap(([{ path }, { tables, variables, problems }]) =>
    tables.length + variables.length + problems.length === 0 ? shownPath(path) : [],
  );
  return [
    ...(lines.length > 0 ? ['Taken from notes:', ...lines] : []),
    ...(unused.length > 0 ? [`No table was read from ${listed(unused, 10)}.`] : []),
  ];
}

/** Reads and checks the built-in tables, those in `dir`, and any extra files. A later table replaces its namesake. */
export async function loadTables(dir: string, options?: Options, extraPaths: string[] = []): Promise<Loaded> {
  const { layers, bare, problems: inFolders } = tableLayers(dir, options);
  layers[0] = await withOwnMonsters(layers[0]!, dir);
  const inside = layers.flat();
  // A file that is in the library already keeps the id that it has there.
  const extras = [...new Map(extraPaths.map((path) => [realpathSync(path), path]))].map(
    ([real, path]) => [path, inside.find((file) => file.path === real) ?? { name: basename(path), path }] as const,
  );
  layers.push(extras.map(([, file]) => file).filter((file) => !inside.includes(file)));
  const readings = await readTableFiles(layers.flat());
  const all = [...readings.values()];
  const problems = [...inFolders, ...all.flatMap((one) => one.problems)];
  const tables = new Map<string, TableDraft>();
  let variables: VariableDraft[] = [];

  for (const files of layers) {
    const drafts = files.map((file) => readings.get(file)!);
    const declared = drafts.flatMap((one) => one.variables);
    variables = [...variables.filter(({ name }) => !declared.some((later) => later.name === name)), ...declared];
    const layer = new Map<string, TableDraft>();
    for (const draft of drafts.flatMap((one) => one.tables)) {
      const twin = layer.get(draft.id);
      const message = `${twin?.file} also has the id "${draft.id}". Rename one of the files.`;
      if (twin) problems.push({ file: draft.file, line: 1, message, table: draft.id });
      layer.set(draft.id, draft);
      tables.set(draft.id, draft);
    }
  }

  const checked = checkedLibrary({ tables: [...tables.values()], variables }, bare);
  // A faulty table that another replaces spoils nothing.
  const untagged = (problem: Problem) =>
    tables.get(problem.table ?? '')?.file === problem.file ? problem : { ...problem, table: undefined };
  return {
    library: checked.library,
    problems: [...problems.map(untagged), ...checked.problems],
    notices: all.flatMap((one) => one.notices),
    summary: summaryOf(readings),
    drafts: all.flatMap((one) => one.tables),
    extra: new Map(extras.map(([path, file]) => [path, readings.get(file)!])),
  };
}
