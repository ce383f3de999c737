import { realpathSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { toYaml } from '../formats/write-yaml.ts';
import { idOf, readText, rootsOf, shownPath } from '../library/files.ts';
import { isYaml } from '../library/tables.ts';
import { refuseProblems } from '../table/problem.ts';
import { isFile, loadWith } from './target.ts';
import { writeFiles } from './write-files.ts';

export function run({ dir, force }: { dir: string; force?: boolean }, paths: string[]) {
  const folder = join(rootsOf(dir).at(-1)!, 'tables');
  const isOwn = (path: string) => resolve(path).startsWith(folder + sep);
  for (const path of paths) {
    if (!isFile(path)) throw new Fault(`There is no file "${path}". Check its path.`);
    if (isOwn(realpathSync(path))) {
      throw new Fault(`"${path}" is in tables/, where it works as it is. To make YAML of it, move it out first.`);
    }
  }
  const { problems, drafts, extra } = loadWith(dir, paths);
  // A fault elsewhere in tables/ must not stop the import that may mend it.
  refuseProblems(problems.filter(({ file }) => !isOwn(file)));

  // YAML is copied, to keep its comments and variables.
  const files = new Map(paths.filter(isYaml).map((path) => [`${idOf(basename(path))}.yaml`, readText(path)]));
  for (const draft of extra) {
    const name = `${draft.id}.yaml`;
    if (!files.has(name)) files.set(name, toYaml(draft));
    const twins = drafts.filter((other) => other.id === draft.id && other !== draft);
    const rival = twins.find(({ file }) => isOwn(file) && resolve(file) !== join(folder, name));
    if (rival) throw new Fault(`${rival.file} has the id "${draft.id}" already. Rename one of the files.`);
    if (twins.some(({ file }) => !isOwn(file))) console.error(`"${draft.id}" takes the place of the built-in table.`);
  }
  writeFiles(folder, files, force);
  for (const name of files.keys()) console.log(`Wrote ${shownPath(join(folder, name))}`);
}
