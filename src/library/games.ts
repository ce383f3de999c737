// Finds and loads the games: ours in src/games/, and those that the settings name.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';
import type { GameDefinition } from '../game.ts';
import { reporter, type Problem } from '../table/problem.ts';
import { astroConfigIn, CONFIG_FILE, type Config } from './config.ts';
import { PACKAGE_ROOT, shownPath } from './files.ts';
import { comesAlong, systemsWithFolder } from './systems.ts';

export interface LoadedGame {
  /** Its index file. */
  path: string;
  definition: GameDefinition;
  name: string;
  /** The folder in `content/` that holds its rules. */
  system: string;
  /** The path of its stylesheet. */
  styles?: string;
  /** The path of the file that draws its example map. */
  example?: string;
}

const BUILT_IN = join(PACKAGE_ROOT, 'src/games');

/** A game gets this copy of Rollbook, even in a folder where none is installed. */
export const ENTRY_POINTS = {
  'rollbook/game': join(PACKAGE_ROOT, 'src/game.ts'),
  'rollbook/screen': join(PACKAGE_ROOT, 'src/screen.ts'),
};

const REQUIRED = {
  name: 'string',
  title: 'string',
  summary: 'string',
  tables: 'object',
  reduce: 'function',
  screen: 'function',
};

function faultIn(definition: Partial<GameDefinition> | undefined, folder: string): string | undefined {
  if (typeof definition !== 'object')
    return 'This file exports no game. End it with: export default defineGame({ … }).';
  const [missing] =
    Object.entries(REQUIRED).find(([field, type]) => typeof Reflect.get(definition, field) !== type) ?? [];
  if (missing) return `This game has no "${missing}". Give defineGame one.`;
  const lost = [definition.styles ?? [], definition.example ?? [], Object.values(definition.pages ?? {})]
    .flat()
    .find((file) => !existsSync(resolve(folder, file)));
  if (lost) return `There is no file "${lost}" in this game's folder. Check its path.`;
  if (/^[a-z\d][a-z\d-]*$/.test(definition.name!)) return undefined;
  return `"${definition.name}" cannot name a game. Use lower-case letters, digits and hyphens.`;
}

function gameAt(path: string, definition: GameDefinition): LoadedGame {
  const { name, system = name, styles, example } = definition;
  const inFolder = (file?: string) => file && resolve(dirname(path), file);
  return { path, definition, name, system, styles: inFolder(styles), example: inFolder(example) };
}

/** A game that cannot be loaded is a problem, and is left out. */
export async function loadGames(dir: string, { games, systems }: Config, problems: Problem[]): Promise<LoadedGame[]> {
  // A user's game is read afresh each time, so that `dev` follows an edit.
  const [cached, fresh] = [true, false].map((moduleCache) =>
    createJiti(join(resolve(dir), CONFIG_FILE), { alias: ENTRY_POINTS, moduleCache }),
  );
  const ours = readdirSync(BUILT_IN)
    .map((folder) => join(BUILT_IN, folder, 'index.ts'))
    .filter(existsSync);
  const settings = join(dir, CONFIG_FILE);
  const own = games.flatMap((written) => {
    const url = [resolve(dir, written), written].map((one) => fresh!.esmResolve(one, { try: true })).find(Boolean);
    if (url) return realpathSync(fileURLToPath(url));
    const report = reporter(shownPath(astroConfigIn(dir) ?? settings), problems);
    report(1, `There is no game at "${written}". Name a folder that has an index.ts, or an installed package.`);
    return [];
  });

  const loaded = new Map<string, LoadedGame>();
  for (const path of [...ours, ...own]) {
    const report = reporter(shownPath(path), problems).bind(null, 1);
    try {
      const { default: definition } = await (ours.includes(path) ? cached! : fresh!).import<{
        default: GameDefinition;
      }>(path);
      const fault = faultIn(definition, dirname(path));
      if (fault) report(fault);
      // A game of the user's replaces its namesake, as a table does.
      else loaded.set(definition.name, gameAt(path, definition));
    } catch (error) {
      report(`This game cannot be loaded: ${(error as Error).message}`);
    }
  }
  const orderOf = ({ definition }: LoadedGame) => definition.order ?? 0;
  return [...loaded.values()]
    .filter(({ path, system }) => own.includes(path) || comesAlong(systemsWithFolder(system), systems))
    .toSorted((a, b) => orderOf(a) - orderOf(b));
}

/** A game's further pages: each route, with its Astro file. */
export const pagesOf = ({ path, definition }: LoadedGame): [route: string, file: string][] =>
  Object.entries(definition.pages ?? {}).map(([route, file]) => [route, resolve(dirname(path), file)]);
