import { basename, extname } from 'node:path';
import { attempt } from '../dice/fault.ts';
import { readVariables, readYaml, type Drafts } from '../formats/yaml.ts';
import { checkedLibrary } from '../table/check.ts';
import type { TableDraft, VariableDraft } from '../table/draft.ts';
import { reporter, type Problem } from '../table/problem.ts';
import type { Library } from '../table/table.ts';
import { idOf, readText, shownPath, type SourceFile } from './files.ts';
import { tableLayers } from './layers.ts';

export interface Loaded {
  library: Library;
  problems: Problem[];
  /** The ids of the tables in the extra file, if one was given. */
  extra: string[];
}

function draftsIn({ name, path }: SourceFile, problems: Problem[]): Drafts {
  const file = shownPath(path);
  const report = reporter(file, problems);
  const none = { tables: [], variables: [] };
  if (!/^\.ya?ml$/i.test(extname(name))) {
    report(1, `Rollbook reads no tables from "${basename(name)}". Write them as a .yaml file, or move this one away.`);
    return none;
  }
  const source = attempt(() => readText(path), report.bind(null, 1));
  if (source === undefined) return none;
  const id = idOf(name);
  return basename(id) === '_variables' ? readVariables(source, file, report) : readYaml(source, id, file, report);
}

/** Reads and checks the built-in tables, those in `dir`, and any extra file. A later table replaces its namesake. */
export function loadTables(dir: string, extraFile?: string): Loaded {
  const { layers, bare, problems } = tableLayers(dir);
  const extraLayer = extraFile ? [{ name: basename(extraFile), path: extraFile }] : [];
  const tables = new Map<string, TableDraft>();
  let variables: VariableDraft[] = [];
  let ids: string[] = [];

  for (const files of [...layers, extraLayer]) {
    const drafts = files.map((file) => draftsIn(file, problems));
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
    ids = [...layer.keys()];
  }

  const checked = checkedLibrary({ tables: [...tables.values()], variables }, bare);
  return { library: checked.library, problems: [...problems, ...checked.problems], extra: ids };
}
