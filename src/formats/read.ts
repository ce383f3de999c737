import { reporter, type Problem } from '../table/problem.ts';
import { slugOf } from './found.ts';
import { linkedDrafts, type Target } from './link.ts';
import { readForeign } from './read-file.ts';
import { readYaml, type Drafts } from './yaml.ts';

export { toYaml } from './write-yaml.ts';

export interface Reading extends Drafts {
  /** What stops the text from being used. The checker finds the rest. */
  problems: Problem[];
  /** What was inferred or left out. */
  notices: Problem[];
}

export interface Source {
  text: string;
  /** Its name, whose ending helps to tell its format. Empty for pasted text. */
  name: string;
  id: string;
  /** What messages call it. */
  file: string;
}

/** Reads files of other formats together, so that references between them, and to `others`, go live. */
export function readSources(sources: Source[], others: Target[] = []): Reading[] {
  const files = sources.map(({ text, name, id, file }) => {
    const said = { problems: [] as Problem[], notices: [] as Problem[] };
    const log = { problem: reporter(file, said.problems), notice: reporter(file, said.notices) };
    return { id, file, nameless: !name, log, said, tables: readForeign(text, name, id, log) };
  });
  return linkedDrafts(files, others).map((tables, at) => ({ tables, variables: [], ...files[at]!.said }));
}

/** Pasted text has no name to tell its format by. */
export const looksLikeYaml = (text: string): boolean => /^(?:rows|steps): *(?:\[|#|$)/m.test(text);

/** Reads the tables in a file, or in pasted text, whose format is worked out from what it holds. */
export function readTables(text: string, fileName?: string, others: Target[] = []): Reading {
  const file = fileName ?? 'Pasted text';
  const id = slugOf(fileName?.replace(/\.[^.]*$/, '') ?? '') || 'pasted';
  if (fileName ? /\.ya?ml$/i.test(fileName) : looksLikeYaml(text)) {
    const problems: Problem[] = [];
    return { ...readYaml(text, id, file, reporter(file, problems)), problems, notices: [] };
  }
  return readSources([{ text, name: fileName ?? '', id, file }], others)[0]!;
}
