// What the pages are built from. This runs inside Astro, never in a browser.
import type { MDXInstance } from 'astro';
import type { Config } from '../library/config.ts';
import type { Page } from '../library/pages.ts';
import { Reach } from '../table/reach.ts';
import type { Library } from '../table/table.ts';
import type { Scripts } from './build/scripts.ts';
import { folderOf } from './url.ts';

export interface Site {
  library: Library;
  /** A hash of the compiled tables. */
  version: string;
  /** The ids of the user's tables. */
  own: string[];
  routes: string[];
  config: Config;
  pages: Page[];
  scripts: Scripts;
  pdf: boolean;
}

const site = ROLLBOOK_SITE;

export const { library, version, config, scripts } = site;
export const dataFolders = [...new Set(['_', ...[...library.tables.keys()].map(folderOf)])];
/** The site's own pages, as against those of its tables, rules and sheets. */
export const ownRoutes = site.routes.filter((route) => route.endsWith('/'));
export const ownTables = site.own.map((id) => library.tables.get(id)!);
export const hasRoute = (route: string): boolean => site.routes.includes(route);
export const reach = new Reach(library);
export const hasPdf = site.pdf;
export const sheets = site.pages.filter((page) => page.kind === 'sheet');
export const credits = site.pages.filter((page) => page.kind === 'credit');
export const rules = site.pages.filter((page) => page.kind === 'rules');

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

const modules = import.meta.glob<MDXInstance<object>>('/content/**/*.mdx', { eager: true });

export const bodyOf = (page: Page) => modules[`/content/${page.name}`]!;

/** The components in a folder, by the names that MDX uses. */
export const byFileName = (found: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(found).map(([path, component]) => [/(\w+)\.astro$/.exec(path)![1], component]));
