// The files in compendium/ → one checked compendium. A user's entry takes the place of ours of the same name.
import { join, sep } from 'node:path';
import { entryProblems, FEATURE_LISTS, isTold } from '../compendium/check.ts';
import { Compendium, keyOf, KINDS, type Entry } from '../compendium/entry.ts';
import { readEntries, type Draft } from '../compendium/read.ts';
import { FOLDERS as KIND_FOLDERS } from '../compendium/routes.ts';
import type { Feature, Written } from '../compendium/schema.ts';
import { nearestName, reporter, type Problem } from '../table/problem.ts';
import { filesIn, PACKAGE_ROOT, readText, rootsOf, shownPath, type SourceFile } from './files.ts';
import { LastParse } from './last-parse.ts';
import { comesAlong, systemsWithCredit, type SystemName } from './systems.ts';

const FOLDERS = new Map<string, keyof Written>([
  ...KINDS.map((kind) => [KIND_FOLDERS[kind], kind] as const),
  ['traits', 'trait'],
]);

/** Ours lie apart, so that in a checkout too a user's file can take the place of one. */
const OURS = join(PACKAGE_ROOT, 'compendium', 'srd');
const isOwn = (path: string) => !path.startsWith(OURS + sep);

type Filed = Draft & { file: string; isOwn: boolean };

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
    return {
      drafts: kind ? readEntries(kind, source, report).map((draft) => ({ ...draft, file, isOwn: isOwn(path) })) : [],
      problems,
    };
  });
}

/** Ours, if a system that uses the SRD is on, and then the user's. */
function layersOf(dir: string, systems: SystemName[], problems: Problem[]): SourceFile[][] {
  const own = rootsOf(dir).map((root) => filesIn(join(root, 'compendium'), problems).filter(({ path }) => isOwn(path)));
  return comesAlong(systemsWithCredit('srd'), systems) ? [filesIn(OURS, problems), ...own] : own;
}

/** The entries in these files, by kind and name. */
function readLayer(files: SourceFile[], problems: Problem[]): Map<string, Filed> {
  const read = files.filter(({ name }) => /\.ya?ml$/i.test(name)).map(readFile);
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

export function loadCompendium(dir: string, systems: SystemName[], problems: Problem[]): Compendium {
  const drafts = new Map(layersOf(dir, systems, problems).flatMap((files) => [...readLayer(files, problems)]));

  function withSharedText(feature: Feature): Feature {
    const trait = drafts.get(`trait${keyOf(feature.name)}`) as Draft<'trait'> | undefined;
    const { name: _, text, ...passive } = trait?.fields ?? {};
    return { ...passive, ...feature, ...(!isTold(feature) && { text }) };
  }

  function entryOf(draft: Filed): Entry {
    const { kind, fields } = draft;
    const lists = Object.entries(fields).filter(([field]) => FEATURE_LISTS.some((list) => list === field));
    const told = lists.map(([list, features]) => [list, (features as unknown as Feature[]).map(withSharedText)]);
    return { kind, isOwn: draft.isOwn, ...fields, ...Object.fromEntries(told) } as Entry;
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
