// Reads the project again after each edit, and has the open pages show it.
import { dirname, join, resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { ViteDevServer } from 'vite';
import { Fault } from '../../dice/fault.ts';
import { hashOf } from '../../library/cache.ts';
import { CONFIG_FILE, readConfig } from '../../library/config.ts';
import { pagesOf, type LoadedGame } from '../../library/games.ts';
import { isPicture } from '../../library/pictures.ts';
import { checkedProject, type Project } from '../../library/project.ts';
import { PUBLIC } from '../../library/public.ts';
import { isInside } from '../../output/paths.ts';
import { explain } from '../../output/system-error.ts';
import { moduleId, MONSTER_FACTS_ID, ownMonsterFacts } from '../modules.ts';
import { moduleIdOf } from '../pages.ts';
import type { Log, Site } from '../site.ts';

/** An editor may save in two writes, and the watcher tells only of the first when they are less than 50 ms apart. */
const SETTLING_MS = 60;

const watchedPaths = ({ dir, options, games }: Site) => [
  ...['tables', 'content', 'compendium', PUBLIC, CONFIG_FILE].map((name) => join(dir, name)),
  ...readConfig(dir, [], options).games.map((written) => resolve(dir, written)),
  ...games.map(({ path }) => dirname(path)),
];

/** Astro takes these as it starts. */
const fixedParts = (games: LoadedGame[]) =>
  hashOf(games.map((game) => [game.path, game.styles, game.example, pagesOf(game)]));

/** A page is compiled with the addresses and titles of all that it links to. */
const linkTargets = ({ library, pages, routes, files, publicFiles, compendium }: Project) =>
  hashOf(
    [...library.tables.values()].map(({ id, title }) => [id, title]),
    pages.map(({ route, title }) => [route, title]),
    routes,
    files,
    publicFiles,
    compendium.entries.map(({ kind, name, aliases }) => [kind, name, aliases]),
  );

async function read(site: Site, log: Log) {
  try {
    const project = await checkedProject(site.dir, site.options);
    if (hashOf(project.summary) !== hashOf(site.project?.summary)) project.summary.forEach((line) => log.info(line));
    if (site.problems) log.info('No problems.');
    Object.assign(site, { project, problems: undefined });
  } catch (error) {
    site.problems = error instanceof Fault ? error.message : (explain(error, site.dir) ?? (error as Error).stack);
    log.error(site.problems!);
  }
}

/** Gives a function that waits until every edit so far has been read. */
export async function followEdits(site: Site, server: ViteDevServer, log: Log) {
  const { moduleGraph } = server.environments.ssr;
  const edited = new Set<string>();
  let watched = watchedPaths(site);
  let reading = read(site, log);

  function stalePages(before: Project | undefined, hasNewPicture: boolean): string[] {
    if (!before) return [];
    const now = site.project!;
    const isAllStale = hasNewPicture || linkTargets(before) !== linkTargets(now);
    return before.pages
      .filter(({ name }) => isAllStale || before.mdx.get(name) !== now.mdx.get(name))
      .map(({ name }) => moduleIdOf(name, before));
  }

  async function update() {
    await wait(SETTLING_MS);
    const [before, paths] = [site.project, [...edited]];
    edited.clear();
    await read(site, log);
    server.watcher.add((watched = watchedPaths(site)));
    if (site.project && fixedParts(site.project.games) !== fixedParts(site.games)) return void server.restart();
    site.edits++;
    for (const id of [moduleId('project'), moduleId('pages'), ...stalePages(before, paths.some(isPicture))]) {
      const module = moduleGraph.getModuleById(id);
      if (module) moduleGraph.invalidateModule(module);
    }
    if (ownMonsterFacts(before) !== ownMonsterFacts(site.project))
      for (const environment of Object.values(server.environments))
        environment.moduleGraph.onFileChange(MONSTER_FACTS_ID);
    // Astro forgets which pages there are when a file changes. A request made as this edit was read has reminded it.
    server.watcher.emit('change', join(site.workDir, 'edited'));
    server.hot.send({ type: 'full-reload' });
  }

  server.watcher.add(watched);
  server.watcher.on('all', (_event, path) => {
    if (!watched.some((one) => isInside(path, one))) return;
    if (edited.size === 0) reading = reading.then(update);
    edited.add(path);
  });
  // A link that loops, say. Reading the project reports it.
  server.watcher.on('error', () => {});
  await reading;
  return () => reading;
}
