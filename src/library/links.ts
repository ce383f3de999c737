import { posix } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { unknownTable } from '../table/check-text.ts';
import { nearestName } from '../table/problem.ts';
import { hasRollButton } from '../table/roll-button.ts';
import type { Library } from '../table/table.ts';
import { idOf } from './id.ts';
import type { Page } from './page.ts';
import { isPicture, pictureFault } from './pictures.ts';

export interface Destinations {
  library: Library;
  pages: Page[];
  /** The site's own pages and files, such as "/print/". */
  routes: string[];
  /** The path of every file inside `content/`. */
  files: string[];
  /** The path of every file inside `public/`. */
  publicFiles: string[];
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

/** A picture in `content/`, whose address only the build knows. */
export interface Picture {
  /** Its path inside `content/`. */
  picture: string;
  /** From its `#`, if it has one. */
  fragment: string;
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
    return decodeURIComponent(url);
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

export const leavesSite = (url: string): boolean => /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url);

// macOS may spell an accent in a file's name otherwise than it is typed.
const fileNamed = (name: string, files: string[]) => files.find((file) => file.normalize() === name.normalize());

/** The file in `public/`, or the one in `content/` other than a page, that `url` names. */
function fileAt(url: string, from: Page, { files, publicFiles }: Destinations): Link | Picture | undefined {
  const [, written = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(url)!;
  const path = decoded(written);
  if (path.startsWith('/')) {
    const name = fileNamed(path.slice(1), publicFiles);
    if (name) return { route: `/${name.split('/').map(encodeURIComponent).join('/')}${query}${fragment}` };
    return fileNamed(posix.join(path, 'index.html').slice(1), publicFiles) ? { route: url } : undefined;
  }
  const name = fileNamed(posix.join(posix.dirname(from.name), path), files);
  if (!name || /\.mdx?$/i.test(name)) return undefined;
  const fault = pictureFault(name);
  if (fault) throw new Fault(fault);
  return { picture: name, fragment };
}

/** What a picture, or another `src`, written on `from` loads. One from outside the site gives nothing. */
export function resolveSource(url: string, from: Page, destinations: Destinations): Link | Picture | undefined {
  if (leavesSite(url) || url.startsWith('#')) return undefined;
  const file = fileAt(url, from, destinations);
  if (file) return file;
  if (!url.startsWith('/')) {
    throw new Fault(
      isPicture(url.split('#')[0]!)
        ? `There is no picture "${url}" in content/. Save it beside this page.`
        : `There is no file "${url}" to publish. Save it in public/, and write "/${posix.basename(url)}".`,
    );
  }
  // A frame may show one of the site's own pages or PDFs.
  if (/(?:\/|\.pdf)$/.test(url)) return resolveLink(url, from, destinations);
  const known = destinations.publicFiles.map((name) => `/${name}`);
  throw new Fault(`There is no file "${url}" in public/. ${nearestName(url, known, 'Save it there.')}`);
}

/** The file, page or table that a link written on `from` leads to. A link that leaves the site gives nothing. */
export function resolveHref(url: string, from: Page, destinations: Destinations): Link | Picture | undefined {
  if (leavesSite(url)) return resolveLink(url, from, destinations);
  if (isPicture(url.split('#')[0]!)) return resolveSource(url, from, destinations);
  return fileAt(url, from, destinations) ?? resolveLink(url, from, destinations);
}

/** The page or table that a link written on `from` leads to. A link that leaves the site gives nothing. */
export function resolveLink(
  url: string,
  from: Page,
  { library, pages, routes, publicFiles, leftOut }: Destinations,
): Link | undefined {
  const [, scheme, id = ''] = /^([a-z][a-z\d+.-]*):(.*)$/i.exec(url) ?? [];
  if (scheme === 'table' || scheme === 'roll') {
    const table = library.tables.get(decoded(id).toLowerCase());
    if (!table) throw new Fault(unknownTable(id, library));
    const rolls = scheme === 'roll' && hasRollButton(table, library.variables);
    return { route: tableRoute(table.id), title: table.title, rolls: rolls ? table.id : undefined };
  }
  if (leavesSite(url)) return undefined;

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
  known.push(...publicFiles.map((name) => `/${name}`));
  throw new Fault(
    `The site has no page "${path}". ${leftOut?.[route] ?? nearestName(route, known, 'Check the address.')}`,
  );
}
