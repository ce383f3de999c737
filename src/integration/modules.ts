// The virtual modules that give the project to its pages. Their types are in src/site/virtual.d.ts.
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { hashOf } from '../library/cache.ts';
import { PACKAGE_ROOT } from '../library/files.ts';
import { ownTables } from '../library/layers.ts';
import { MONSTER_FACTS_FILE, monsterFactsModule } from '../library/monsters.ts';
import { SOURCES } from '../library/paper.ts';
import type { Project } from '../library/project.ts';
import { put } from '../output/put.ts';
import type { SiteData } from '../site/site-data.ts';
import { catchUpScript } from './dev/catch-up.ts';
import { moduleIdOf } from './pages.ts';
import type { Site } from './site.ts';

const PREFIX = 'virtual:rollbook/';

function dataOf(project: Project, site: Site): SiteData {
  const { library, collections, config, routes, pages, decks, games, compendium, names } = project;
  const { pdf, only, isDev, problems } = site;
  const tables = [...library.tables.values()].map((table) => names.withNames(table));
  return {
    tables,
    variables: library.variables,
    version: hashOf(library.variables, ...tables, compendium.entries).slice(0, 10),
    entries: compendium.entries,
    collections,
    own: ownTables(library),
    games: games.map(({ name, system, definition: { title, summary, guide, tables: rolled } }) => ({
      name,
      system,
      title,
      summary,
      hasGuide: Boolean(guide),
      tables: rolled,
    })),
    routes,
    config,
    pages,
    decks,
    pdf,
    only,
    packageRoot: PACKAGE_ROOT,
    dev: isDev ? { script: catchUpScript(site), problems } : undefined,
  };
}

/** A module whose default export has, for each name, a function that imports its file. */
const importers = (files: [name: string, id: string][]) =>
  `export default {${files.map(([name, id]) => `${JSON.stringify(name)}: () => import(${JSON.stringify(id)})`).join(',\n')}};`;

/** Of the pages that are built alone, only a book's show rules. */
const hasVolumes = (routes: string[]) =>
  routes.some((route) => route.startsWith(SOURCES) && !route.startsWith(`${SOURCES}cards/`));

const MODULES: Record<string, (project: Project, site: Site) => string> = {
  // Through a file, since Vite is slow to compile megabytes of tables as code.
  project(project, site) {
    const file = join(site.workDir, site.isDev ? 'dev.json' : 'build.json');
    put(file, JSON.stringify(dataOf(project, site)));
    return `import { readFileSync } from 'node:fs';
export default JSON.parse(readFileSync(${JSON.stringify(file)}, 'utf8'));`;
  },
  pages(project, { only }) {
    const isWanted = ({ kind, route }: Project['pages'][number]) =>
      !only || kind === 'credit' || (kind === 'sheet' ? only.includes(route) : hasVolumes(only));
    return importers(project.pages.filter(isWanted).map(({ name }) => [name, moduleIdOf(name, project)]));
  },
  styles: ({ games }) => importers(games.flatMap(({ name, styles }) => (styles ? [[name, `${styles}?inline`]] : []))),
  examples: ({ games }) => importers(games.flatMap(({ name, example }) => (example ? [[name, example]] : []))),
  // Only play screens load a game, and bundling them all takes seconds.
  games: ({ games }, { only }) => importers(only ? [] : games.map(({ name, path }) => [name, path])),
};

export const moduleId = (name: 'project' | 'pages'): string => `\0${PREFIX}${name}`;

export const MONSTER_FACTS_ID = MONSTER_FACTS_FILE.replaceAll('\\', '/');

/** The monsters that play screens offer, if the user's make them differ from those written out ahead. */
export function ownMonsterFacts(project: Project | undefined): string | undefined {
  const hasOwn = project?.compendium.all('monster').some(({ isOwn }) => isOwn);
  return hasOwn && project!.config.systems.includes('toolbox') ? monsterFactsModule(project!.compendium) : undefined;
}

export const virtualModules = (site: Site): Plugin => ({
  name: 'rollbook:modules',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  load(id) {
    // In `dev`, a file of an installed package has a version after its name.
    if (id.split('?')[0] === MONSTER_FACTS_ID) return ownMonsterFacts(site.project);
    return id.startsWith(`\0${PREFIX}`) ? MODULES[id.slice(PREFIX.length + 1)]!(site.project!, site) : undefined;
  },
});
