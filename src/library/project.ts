// All that a folder holds, read and checked.
import { join, resolve } from 'node:path';
import type { Compendium } from '../compendium/entry.ts';
import { NameFinder } from '../compendium/named.ts';
import { kindRoute } from '../compendium/routes.ts';
import { checkedForGames } from '../play/check-needs.ts';
import { refuseProblems, reporter, type Problem } from '../table/problem.ts';
import { checkPage } from './check-page.ts';
import { collectionsOf, gameTitleOf, type Collection } from './collections.ts';
import { loadCompendium } from './compendium.ts';
import { readConfig, type Config, type Options } from './config.ts';
import { builtDecks, type DeckFile } from './decks.ts';
import { filesIn, PACKAGE_ROOT, shownPath, type SourceFile } from './files.ts';
import { loadGames, pagesOf, type LoadedGame } from './games.ts';
import { leftOut, ownTables } from './layers.ts';
import { routeOf, type Destinations } from './links.ts';
import { contentFiles, readPages } from './pages.ts';
import type { Page } from './page.ts';
import { liveRoute, pdfRoute, printables } from './paper.ts';
import { publicFiles as filesInPublic } from './public.ts';
import { comesAlong, systemsWithCredit } from './systems.ts';
import { loadTables } from './tables.ts';

export interface Project extends Destinations {
  dir: string;
  config: Config;
  games: LoadedGame[];
  collections: Collection[];
  compendium: Compendium;
  names: NameFinder;
  /** The decks of cards to print. */
  decks: DeckFile[];
  /** What was inferred in reading tables of other formats. */
  notices: Problem[];
  /** What was taken from notes, and which files were passed over. */
  summary: string[];
  content: SourceFile[];
  /** The text that each page was checked as, by its name. */
  mdx: Map<string, string>;
}

/** The names of the components or pages in a folder of `src/site/`, less routes that take a parameter. */
const namesIn = (folder: string) =>
  filesIn(join(PACKAGE_ROOT, 'src/site', folder)).flatMap(({ name }) => /^([^[]+)\.astro$/.exec(name)?.[1] ?? []);

/** The site's own pages, less those that would have nothing to show. */
function ownRoutes(games: LoadedGame[], pages: Page[], { systems }: Config): string[] {
  const hasHeroes = comesAlong(systemsWithCredit('srd'), systems);
  const sheets = pages.filter(({ kind }) => kind === 'sheet');
  const isEmpty = (route: string) =>
    (route === '/heroes/' && !hasHeroes) ||
    (route === '/print/heroes/' && !(hasHeroes && sheets.some(({ slug }) => slug === 'hero'))) ||
    (route === '/play/' && games.length === 0 && sheets.length === 0) ||
    (route === '/print/sheet/' && sheets.length === 0) ||
    (route === '/rules/' && !pages.some(({ kind }) => kind === 'rules'));
  return [
    ...namesIn('pages').map((name) => `/${name}/`.replace('/index/', '/')),
    ...sheets.map(liveRoute),
    ...games.flatMap((game) => [`/play/${game.name}/`, ...pagesOf(game).map(([route]) => route)]),
  ].filter((route) => !isEmpty(route));
}

/** Reads a folder's settings, games, tables and pages, and refuses it if anything in them is wrong. */
export async function checkedProject(dir: string, options?: Options): Promise<Project> {
  const { library: compiled, drafts, notices, summary, problems } = await loadTables(dir, options);
  // The language orders the collections, and they may give the title.
  const { language } = readConfig(dir, [], options);
  const collections = collectionsOf(compiled, drafts, ownTables(compiled), language);
  const config = readConfig(dir, problems, options, gameTitleOf(collections));
  const games = await loadGames(dir, config, problems);
  const needs = games.map(({ path, definition }) => ({ ...definition, file: shownPath(path) }));
  const { library, problems: unmet } = checkedForGames(compiled, needs, drafts);
  problems.push(...unmet);
  const compendium = loadCompendium(dir, config.systems, problems);

  const content = contentFiles(dir, config.systems);
  const read = readPages(content, problems);
  const decks = builtDecks(library, compendium);
  const files = printables(read, compendium, decks);
  for (const { kind, slug, file } of read) {
    if (kind === 'sheet' && files.some((one) => one.name === slug && one.kind !== 'sheet'))
      problems.push({ file, line: 1, message: `Rollbook prints a ${slug}.pdf of its own. Rename this sheet.` });
  }
  const destinations = {
    library,
    routes: [
      ...ownRoutes(games, read, config),
      ...compendium.kinds.map(kindRoute),
      ...files.flatMap(({ name }) => config.papers.map((paper) => pdfRoute(paper, name))),
    ],
    files: content.map(({ name }) => name),
    publicFiles: filesInPublic(dir).map(({ name }) => name),
  };
  const components = { rules: namesIn('rules'), sheet: namesIn('sheet'), credit: [] };
  const off = Object.fromEntries(leftOut('content', config.systems).map(({ name, fix }) => [routeOf(name), fix]));
  for (const page of read)
    checkPage(
      page,
      { ...destinations, pages: read, compendium, components, leftOut: off },
      reporter(page.file, problems),
    );
  refuseProblems(problems);
  return {
    ...destinations,
    dir: resolve(dir),
    config,
    games,
    collections,
    compendium,
    names: new NameFinder(compendium),
    decks,
    notices,
    summary,
    content,
    mdx: new Map(read.map(({ name, mdx }) => [name, mdx])),
    pages: read.map(({ mdx: _mdx, tree: _tree, file: _file, ...page }) => page),
  };
}
