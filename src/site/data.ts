// What the pages are built from. This runs inside Astro, never in a browser.
import site from 'virtual:rollbook/project';
import { folderOf } from '../app/url.ts';
import { Compendium } from '../compendium/entry.ts';
import { directionOf } from '../library/language.ts';
import { trailsIn, withOnly } from '../library/collections.ts';
import { gameCreditsOf } from '../library/game-credits.ts';
import type { Page } from '../library/page.ts';
import { RIGHT_TO_LEFT } from '../table/direction.ts';
import { systemsWithFolder } from '../library/systems.ts';
import { Reach } from '../table/reach.ts';
import type { Library } from '../table/table.ts';

export const { version, config, collections, games, decks, packageRoot, dev } = site;
/** For the `<html>` of every layout. */
export const languageAttributes = { lang: config.language, dir: directionOf(config.language) };
export const hasRightToLeft = languageAttributes.dir === 'rtl' || RIGHT_TO_LEFT.test(JSON.stringify(site.tables));
export const library: Library = {
  tables: new Map(site.tables.map((table) => [table.id, table])),
  variables: site.variables,
};
export const compendium = new Compendium(site.entries);
export const dataFolders = [...new Set(['_', ...[...library.tables.keys()].map(folderOf)])];
export const ownCollections = withOnly(collections, new Set(site.own));
/** The collections that hold each table. */
export const trails = new Map(trailsIn(collections));
export const gameCredits = gameCreditsOf(collections);
export const hasRoute = (route: string): boolean =>
  site.routes.includes(route) || site.pages.some((page) => page.route === route);
export const reach = new Reach(library);
/** Whether the party's level counts for anything here. */
export const hasLevels = hasRoute('/heroes/') || reach.offers('level');
/** Without any of our systems, the site is someone else's game. */
export const hasOurGames = config.systems.length > 0;
export const description = hasOurGames
  ? 'Tables that roll and sheets that print, for solo D&D.'
  : `${config.title}: tables that roll with a tap, and a journal to keep.`;
export const hasPdf = site.pdf;
export const sheets = site.pages.filter((page) => page.kind === 'sheet');
/** Those of no built-in system. */
export const ownSheets = sheets.filter(({ system }) => systemsWithFolder(system).length === 0);
export const credits = site.pages.filter((page) => page.kind === 'credit');
export const rules = site.pages.filter((page) => page.kind === 'rules');

/** On a site that runs right to left, a page that is all in English, as the built-in ones are, does not. */
export function ownDirectionOf(page: Page): 'ltr' | undefined {
  if (languageAttributes.dir === 'ltr' || page.hasRightToLeft) return undefined;
  return RIGHT_TO_LEFT.test(JSON.stringify(page.embeds.map((id) => library.tables.get(id)))) ? undefined : 'ltr';
}

/** Whether a page is to be built. `rollbook print` needs only a few. */
export const isWanted = (route: string): boolean => site.only?.some((wanted) => route.startsWith(wanted)) ?? true;

export interface System {
  front: Page;
  /** In reading order, the front page first. */
  pages: Page[];
}

export const systems: System[] = [...new Set(rules.map((page) => page.system))]
  .map((id) => {
    const own = rules.filter((page) => page.system === id);
    const front = own.find((page) => page.slug === id) ?? own[0]!;
    return { front, pages: [front, ...own.filter((page) => page !== front)] };
  })
  .toSorted((a, b) => a.front.order - b.front.order);

/** The components in a folder, by the names that MDX uses. */
export const byFileName = (found: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(found).map(([path, component]) => [/(\w+)\.astro$/.exec(path)![1], component]));
