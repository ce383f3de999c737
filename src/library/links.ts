import { posix } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { unknownTable } from '../table/check-text.ts';
import { nearestName } from '../table/problem.ts';
import type { Library } from '../table/table.ts';
import { idOf } from './files.ts';
import type { Page } from './pages.ts';

export interface Destinations {
  library: Library;
  pages: Page[];
  /** The site's own pages and files, such as "/print/". */
  routes: string[];
  /** The routes of pages that are turned off, each with the way to turn it on. */
  leftOut?: Record<string, string>;
}

export interface Link {
  /** From the site's root, before any base path. */
  route: string;
  title?: string;
  /** The table that a tap on the link rolls. */
  rolls?: string;
}

export const tableRoute = (id: string): string => `/tables/${id}/`;

/** The route of a rules page or a sheet, from its path inside `content/`. */
export function routeOf(name: string): string {
  const id = idOf(name);
  return id.startsWith('sheets/') ? `/${id}/` : `/rules/${id.replace(/\/index$/, '')}/`;
}

const stem = (name: string) => name.replace(/\.mdx?$/i, '').toLowerCase();

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    throw new Fault(`The link "${url}" has a stray %. Write it as %25.`);
  }
}

function onPage(page: Page, anchor: string | undefined): Link {
  if (!anchor || page.anchors.includes(anchor))
    return { route: page.route + (anchor ? `#${anchor}` : ''), title: page.title };
  throw new Fault(
    `${page.name} has no heading "#${anchor}". ${nearestName(anchor, page.anchors, 'Add it, or drop the #.')}`,
  );
}

/** Where a link written on `from` leads. A link that leaves the site gives nothing. */
export function resolveLink(
  url: string,
  from: Page,
  { library, pages, routes, leftOut }: Destinations,
): Link | undefined {
  const [, scheme, id = ''] = /^([a-z][a-z\d+.-]*):(.*)$/i.exec(url) ?? [];
  if (scheme === 'table' || scheme === 'roll') {
    const table = library.tables.get(decoded(id).toLowerCase());
    if (!table) throw new Fault(unknownTable(id, library));
    return { route: tableRoute(table.id), title: table.title, rolls: scheme === 'roll' ? table.id : undefined };
  }
  if (scheme || url.startsWith('//')) return undefined;

  const [path = '', anchor] = decoded(url).split('#');
  if (!path) return onPage(from, anchor);
  if (!path.startsWith('/')) {
    const name = posix.join(posix.dirname(from.name), path);
    const page = pages.find((one) => [stem(name), posix.join(stem(name), 'index')].includes(stem(one.name)));
    if (page) return onPage(page, anchor);
    const known = pages.map((one) => posix.relative(posix.dirname(from.name), one.name));
    const fix = leftOut?.[routeOf(name)] ?? nearestName(path, known, 'Add it if it is new.');
    throw new Fault(`There is no page "${path}". ${fix}`);
  }
  const route = /\/$|\.\w+$/.test(path) ? path : `${path}/`;
  const page = pages.find((one) => one.route === route);
  if (page) return onPage(page, anchor);
  const known = [...routes, ...[...library.tables.keys()].map(tableRoute), ...pages.map((one) => one.route)];
  if (known.includes(route)) return { route: route + (anchor ? `#${anchor}` : '') };
  throw new Fault(
    `The site has no page "${path}". ${leftOut?.[route] ?? nearestName(route, known, 'Check the address.')}`,
  );
}
