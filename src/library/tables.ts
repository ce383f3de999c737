import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { createJiti } from 'jiti';
import { attempt } from '../dice/fault.ts';
import type { Reading, Source } from '../formats/read.ts';
import { readVariables, readYaml } from '../formats/yaml.ts';
import { checkedLibrary } from '../table/check.ts';
import type { TableDraft, VariableDraft } from '../table/draft.ts';
import { reporter, type Problem } from '../table/problem.ts';
import type { Library } from '../table/table.ts';
import { idOf, readText, shownPath, type SourceFile } from './files.ts';
import { tableLayers } from './layers.ts';

export interface Loaded {
  library: Library;
  problems: Problem[];
  /** What was inferred or left out in reading files of other formats. */
  notices: Problem[];
  /** Every table that was read, those that others replace among them. */
  drafts: TableDraft[];
  /** The tables in the extra files. */
  extra: TableDraft[];
}

export const isYaml = (name: string): boolean => /\.ya?ml$/i.test(name);
const OTHER_FORMATS = /\.(?:csv|tsv|tab|psv|md|markdown|txt|text|json|db)$/i;

// Loaded on first need, so that a roll on YAML never waits for the Markdown and CSV parsers.
const otherReaders = (): typeof import('../formats/read.ts') =>
  createJiti(import.meta.url, {
    nativeModules: ['csv-parse', 'mdast-util-to-string', 'remark-frontmatter', 'remark-gfm', 'remark-parse', 'unified'],
  })('../formats/read.ts');

/** Reads YAML at once. Text of another format is handed back, to be read with the rest of its kind. */
function open({ name, path }: SourceFile): Reading | Source {
  const [file, id] = [shownPath(path), idOf(name)];
  const reading: Reading = { tables: [], variables: [], problems: [], notices: [] };
  const report = reporter(file, reading.problems);
  if (!isYaml(name) && !OTHER_FORMATS.test(name)) {
    report(
      1,
      `Rollbook reads no tables from "${basename(name)}". Save it as YAML, CSV, Markdown or text, or move it away.`,
    );
    return reading;
  }
  const text = attempt(() => readText(path), report.bind(null, 1));
  if (text === undefined) return reading;
  if (!isYaml(name)) return { text, name, id, file };
  return {
    ...reading,
    ...(basename(id) === '_variables' ? readVariables(text, file, report) : readYaml(text, id, file, report)),
  };
}

function readAll(files: SourceFile[]): Map<SourceFile, Reading> {
  const opened = files.map(open);
  const sources = opened.filter((one) => 'text' in one);
  const own = opened.flatMap((one) => ('text' in one ? [] : one.tables));
  const targets = own.map(({ id, columns }) => ({ id, columns: columns?.names }));
  const others = sources.length > 0 ? otherReaders().readSources(sources, targets) : [];
  return new Map(opened.map((one, at) => [files[at]!, 'text' in one ? others.shift()! : one]));
}

/** Reads and checks the built-in tables, those in `dir`, and any extra files. A later table replaces its namesake. */
export function loadTables(dir: string, ...extraPaths: string[]): Loaded {
  const { layers, bare, problems: inConfig } = tableLayers(dir);
  const inside = layers.flat();
  // A file that is in the library already keeps the id that it has there.
  const extras = [...new Map(extraPaths.map((path) => [realpathSync(path), path]))].map(
    ([real, path]) => inside.find((file) => file.path === real) ?? { name: basename(path), path },
  );
  layers.push(extras.filter((file) => !inside.includes(file)));
  const readings = readAll(layers.flat());
  const all = [...readings.values()];
  const problems = [...inConfig, ...all.flatMap((one) => one.problems)];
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
      if (twin) problems.push({ file: draft.file, line: 1, message });
      layer.set(draft.id, draft);
      tables.set(draft.id, draft);
    }
  }

  const checked = checkedLibrary({ tables: [...tables.values()], variables }, bare);
  return {
    library: checked.library,
    problems: [...problems, ...checked.problems],
    notices: all.flatMap((one) => one.notices),
    drafts: all.flatMap((one) => one.tables),
    extra: extras.flatMap((file) => readings.get(file)!.tables),
  };
}
