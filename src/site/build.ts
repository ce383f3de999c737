import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, PACKAGE_ROOT } from '../library/files.ts';
import { ownTables } from '../library/layers.ts';
import { isPage } from '../library/pages.ts';
import { accentShades } from './accent.ts';
import { BUNDLING } from './bundling.ts';
import { haste, loadAstro } from './astro.ts';
import type { SiteFile } from './data.ts';
import type { Project } from './project.ts';
import { remarkRollbook } from './remark.ts';
import { tintIcon } from './tint-icon.ts';
import { linkDependencies, put } from './work-folder.ts';

export interface SiteOptions {
  /** Starts and ends with a slash. */
  base: string;
  pdf: boolean;
}

// Every page is compiled as MDX, whatever its extension.
const workName = (name: string) => (isPage(name) ? name.replace(/\.mdx?$/i, '.mdx') : name);

/** Astro builds only what lies under its root, so the root is a folder with our source and the merged content. */
function layOut(work: string, { config, content, unbuilt }: Project) {
  const copy = (path: string, ...to: string[]) => put(join(work, ...to), readFileSync(path));
  for (const { name, path } of filesIn(join(PACKAGE_ROOT, 'src'))) {
    if (config.accent && name.startsWith('site/offline/icons/')) {
      put(join(work, 'src', name), tintIcon(readFileSync(path), accentShades(config.accent).light));
    } else if (!unbuilt.some((page) => name === `site/pages/${page}.astro`)) copy(path, 'src', name);
  }
  for (const name of ['package.json', 'tsconfig.json']) copy(join(PACKAGE_ROOT, name), name);
  for (const { name, path } of filesIn(join(PACKAGE_ROOT, 'schemas'))) copy(path, 'public/schemas', name);
  for (const { name, path } of content) copy(path, 'content', workName(name));
  linkDependencies(work);
}

/** Builds the pages inside the empty folder `work`, and gives the folder that holds them. */
export async function buildSite(project: Project, work: string, { base, pdf }: SiteOptions): Promise<string> {
  const { config, library, pages } = project;
  layOut(work, project);
  const tables = { tables: [...library.tables.values()], variables: library.variables };
  const version = createHash('sha256').update(JSON.stringify(tables)).digest('hex').slice(0, 10);
  const named = pages.map((page) => ({ ...page, name: workName(page.name) }));
  const site: SiteFile = { ...tables, own: ownTables(library), routes: project.routes, config, pages: named, pdf };
  writeFileSync(join(work, 'site.json'), JSON.stringify(site));

  const { build, mdx } = await loadAstro();
  const pageAt = (path: string) => named.find(({ name }) => join(work, 'content', name) === join(path))!;
  const before = process.cwd();
  process.chdir(work);
  try {
    await build({
      configFile: false,
      root: work,
      srcDir: './src/site',
      cacheDir: './cache',
      base,
      logLevel: 'error',
      build: { assets: 'assets' },
      image: { service: { entrypoint: 'astro/assets/services/noop' } },
      markdown: { syntaxHighlight: false },
      integrations: [mdx({ remarkPlugins: [[remarkRollbook, { ...project, pages: named, base, pageAt }]] }), haste],
      vite: {
        cacheDir: join(work, 'cache/vite'),
        define: { TABLES_VERSION: JSON.stringify(version) },
        ...BUNDLING,
      },
    });
  } finally {
    process.chdir(before);
  }
  return join(work, 'dist');
}
