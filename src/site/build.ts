import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../library/files.ts';
import { isPage } from '../library/pages.ts';
import { BUNDLING } from './bundling.ts';
import type { SiteFile } from './data.ts';
import type { Project } from './project.ts';
import { remarkRollbook } from './remark.ts';

export interface SiteOptions {
  /** Starts and ends with a slash. */
  base: string;
  pdf: boolean;
}

// Every page is compiled as MDX, whatever its extension.
const workName = (name: string) => (isPage(name) ? name.replace(/\.mdx?$/i, '.mdx') : name);

/** Astro builds only what lies under its root, so the root is a folder with our source and the merged content. */
function layOut(work: string, { content }: Project) {
  cpSync(join(PACKAGE_ROOT, 'src'), join(work, 'src'), { recursive: true });
  for (const name of ['package.json', 'tsconfig.json']) cpSync(join(PACKAGE_ROOT, name), join(work, name));
  const astro = dirname(createRequire(import.meta.url).resolve('astro/package.json'));
  symlinkSync(dirname(astro), join(work, 'node_modules'), 'junction');
  mkdirSync(join(work, 'content'));
  for (const { name, path } of content) cpSync(path, join(work, 'content', workName(name)), { dereference: true });
}

/** Builds the pages inside the empty folder `work`, and gives the folder that holds them. */
export async function buildSite(project: Project, work: string, { base, pdf }: SiteOptions): Promise<string> {
  const { config, library, pages } = project;
  layOut(work, project);
  const tables = { tables: [...library.tables.values()], variables: library.variables };
  const version = createHash('sha256').update(JSON.stringify(tables)).digest('hex').slice(0, 10);
  const named = pages.map((page) => ({ ...page, name: workName(page.name) }));
  writeFileSync(join(work, 'site.json'), JSON.stringify({ ...tables, config, pages: named, pdf } satisfies SiteFile));

  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.NODE_ENV = 'production';
  const [{ build }, { default: mdx }] = await Promise.all([import('astro'), import('@astrojs/mdx')]);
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
      integrations: [mdx({ remarkPlugins: [[remarkRollbook, { ...project, pages: named, base, pageAt }]] })],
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
