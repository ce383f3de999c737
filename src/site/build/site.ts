import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../dice/fault.ts';
import { hashOf } from '../../library/cache.ts';
import { filesIn, PACKAGE_ROOT } from '../../library/files.ts';
import { ownTables } from '../../library/layers.ts';
import type { Project } from '../project.ts';
import { compile, workName } from './compile.ts';
import type { Renderer } from './renderer.ts';
import { put } from './work-folder.ts';

export interface SiteOptions {
  /** The project's folder, which keeps the cache. */
  dir: string;
  /** Starts and ends with a slash. */
  base: string;
  pdf: boolean;
  /** Picks the pages to build, by route. */
  only?(route: string): boolean;
}

const fileOf = (route: string) => (route === '/404/' ? '404.html' : route.replace(/\/$/, '/index.html'));

/** Builds the pages inside the empty folder `work`, and gives the folder that holds them. Once for a process. */
export async function buildSite(project: Project, work: string, options: SiteOptions): Promise<string> {
  const { dir, base, pdf, only = () => true } = options;
  const { config, library, routes } = project;
  globalThis.ROLLBOOK_SITE = {
    config,
    library,
    routes,
    pdf,
    own: ownTables(library),
    pages: project.pages.map((page) => ({ ...page, name: workName(page.name) })),
    version: hashOf(library.variables, ...library.tables.values()).slice(0, 10),
    scripts: await compile(project, work, dir, base),
  };

  const site = join(work, 'compiled/client');
  const renderer: Renderer = await import(join(work, 'compiled/server/entry.mjs'));
  for (const route of renderer.routes().filter(only)) {
    const response = await renderer.render(route);
    if (!response.ok && route !== '/404/') throw new Fault(`${route} could not be built. Mend the error above.`);
    put(join(site, fileOf(route)), new Uint8Array(await response.arrayBuffer()));
  }
  for (const { name, path } of filesIn(join(PACKAGE_ROOT, 'schemas')))
    put(join(site, 'schemas', name), readFileSync(path));
  return site;
}
