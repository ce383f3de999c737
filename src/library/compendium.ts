// The files in compendium/ → one checked compendium. A user's entry takes the place of ours of the same name.
import { join } from 'node:path';
import { entryProblems, FEATURE_LISTS, isTold } from '../compendium/check.ts';
import { Compendium, keyOf, KINDS, type Entry } from '../compendium/entry.ts';
import { readEntries, type Draft } from '../compendium/read.ts';
import type { Feature, Written } from '../compendium/schema.ts';
import { nearestName, reporter, type Problem } from '../table/problem.ts';
import { filesIn, readText, rootsOf, shownPath, type SourceFile } from './files.ts';
import { LastParse } from './last-parse.ts';

const FOLDERS = new Map<string, keyof Written>([
  ['monsters', 'monster'],
  ['spells', 'spell'],
  ['items', 'item'],
  ['conditions', 'condition'],
  ['gear', 'gear'],
  ['traits', 'trait'],
]);

type Filed = Draft & { file: string };

const parses = new LastParse<{ drafts: Filed[]; problems: Problem[] }>();

function readFile({ name, path }: SourceFile) {
  const [file, source] = [shownPath(path), readText(path)];
  return parses.of(path, [file, source], () => {
    const problems: Problem[] = [];
    const report = reporter(file, problems);
    const [folder = '', rest] = name.toLowerCase().split('/');
    const kind = rest ? FOLDERS.get(folder) : undefined;
    const fix = `Move it to one of: ${[...FOLDERS.keys()].map((one) => `compendium/${one}/`).join(', ')}.`;
    if (!kind) report(1, `Its folder must say what it holds. ${rest ? nearestName(folder, FOLDERS.keys(), fix) : fix}`);
    return { drafts: kind ? readEntries(kind, source, report).map((draft) => ({ ...draft, file })) : [], problems };
  });
}

/** One folder's entries, by kind and name. */
function readLayer(root: string, problems: Problem[]): Map<string, Filed> {
  const read = filesIn(join(root, 'compendium'), problems)
    .filter(({ name }) => /\.ya?ml$/i.test(name))
    .map(readFile);
  problems.push(...read.flatMap((one) => one.problems));
  const layer = new Map<string, Filed>();
  for (const draft of read.flatMap(({ drafts }) => drafts)) {
    const { kind, fields, file } = draft;
    const first = layer.get(kind + keyOf(fields.name));
    if (!first) layer.set(kind + keyOf(fields.name), draft);
    else {
      const message = `"${fields.name}" is also at ${first.file}:${first.lineOf()}. Rename or remove one.`;
      problems.push({ file, line: draft.lineOf(), message });
    }
  }
  return layer;
}

export function loadCompendium(dir: string, problems: Problem[]): Compendium {
  const drafts = new Map(rootsOf(dir).flatMap((root) => [...readLayer(root, problems)]));

  function withSharedText(feature: Feature): Feature {
    const trait = drafts.get(`trait${keyOf(feature.name)}`) as Draft<'trait'> | undefined;
    return isTold(feature) ? feature : { ...feature, text: trait?.fields.text };
  }

  function entryOf({ kind, fields }: Draft): Entry {
    const lists = Object.entries(fields).filter(([field]) => FEATURE_LISTS.some((list) => list === field));
    const told = lists.map(([list, features]) => [list, (features as unknown as Feature[]).map(withSharedText)]);
    return { kind, ...fields, ...Object.fromEntries(told) } as Entry;
  }

  const filed = KINDS.flatMap((kind) =>
    [...drafts.values()]
      .filter((draft) => draft.kind === kind)
      .toSorted((a, b) => a.fields.name.localeCompare(b.fields.name, 'en'))
      .map((draft) => ({ draft, entry: entryOf(draft) })),
  );
  const compendium = new Compendium(filed.map(({ entry }) => entry));
  for (const { draft, entry } of filed) {
    for (const [path, message] of entryProblems(entry, compendium)) {
      problems.push({ file: draft.file, line: draft.lineOf(path), message });
    }
  }
  return compendium;
}
