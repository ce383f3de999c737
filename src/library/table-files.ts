// Reads table files of every format into drafts.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { adviceFor, requireSmall, typeOf } from '../formats/file-types.ts';
import { slugOf } from '../formats/found.ts';
import type { Reading, Source } from '../formats/read.ts';
import { readVariables, readYaml } from '../formats/yaml.ts';
import { standInDraft } from '../table/draft.ts';
import { reporter, type Problem } from '../table/problem.ts';
import { readText, shownPath, type SourceFile } from './files.ts';
import { idOf } from './id.ts';
import { LastParse } from './last-parse.ts';

/** YAML is read at once. Text of other formats waits in `sources`, to be read with the rest of its kind. */
type Opened = Reading & { sources: Source[] };

function parseYaml(text: string, id: string, file: string) {
  const problems: Problem[] = [];
  const report = reporter(file, problems, id);
  const read = basename(id) === '_variables' ? readVariables(text, file, report) : readYaml(text, id, file, report);
  return { ...read, problems };
}

const parsed = new LastParse<ReturnType<typeof parseYaml>>();

async function readInto(opened: Opened, { name, path, text: written }: SourceFile) {
  const [file, id, type] = [shownPath(path), idOf(name), typeOf(name)];
  const notice = reporter(file, opened.notices).bind(null, 1);
  if (type === 'yaml') {
    const text = written ?? readText(path);
    const { problems, ...read } = parsed.of(path, [text, id, file], () => parseYaml(text, id, file));
    Object.assign(opened, read, { problems: [...problems] });
  } else if (type === 'workbook') {
    requireSmall(statSync(path).size, true);
    const { readWorkbook } = await import('../formats/grid/workbook.ts');
    const { sheets, leftOut } = await readWorkbook(readFileSync(path));
    if (leftOut) notice(leftOut);
    opened.sources = sheets.map(({ name: sheet, text }, at) => ({
      text,
      name: `${sheet}.tsv`,
      id: sheets.length > 1 ? `${id}/${slugOf(sheet) || at + 1}` : id,
      file: `${file} [${sheet}]`,
    }));
  } else if (type) opened.sources = [{ text: readText(path), name, id, file }];
  else if (adviceFor(name)) notice(adviceFor(name)!);
}

async function open(file: SourceFile): Promise<Opened> {
  const opened: Opened = { tables: [], variables: [], problems: [], notices: [], sources: [] };
  try {
    await readInto(opened, file);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    reporter(shownPath(file.path), opened.problems, idOf(file.name))(1, error.message);
  }
  return opened;
}

/** Each file's tables. A file that is about something else has no tables and no problems. */
export async function readTableFiles(files: SourceFile[]): Promise<Map<SourceFile, Reading>> {
  const opened: Opened[] = [];
  for (const file of files) opened.push(await open(file));
  const sources = opened.flatMap((one) => one.sources);
  const targets = opened.flatMap((one) => one.tables).map(({ id, columns }) => ({ id, columns: columns?.names }));
  // Loaded on first need, so that a roll on YAML never waits for the other parsers.
  const others = sources.length > 0 ? (await import('../formats/read.ts')).readSources(sources, targets) : [];

  return new Map(
    opened.map((own, at) => {
      const parts = [own, ...others.splice(0, own.sources.length)];
      const [tables, problems] = [parts.flatMap((one) => one.tables), parts.flatMap((one) => one.problems)];
      const lost = problems.find(
        ({ table }) => table && !tables.some(({ id }) => id === table) && basename(table) !== '_variables',
      );
      if (lost) tables.push(standInDraft(lost.table!, lost.file));
      return [files[at]!, { tables, problems, variables: own.variables, notices: parts.flatMap((one) => one.notices) }];
    }),
  );
}
