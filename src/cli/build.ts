import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { shownPath } from '../library/files.ts';
import { loadTablesAside } from '../library/tables-aside.ts';
import { loadAstro } from '../site/astro.ts';
import { addWorker } from '../site/offline/build.ts';
import { indexSite } from '../site/search-index.ts';
import { outputFolder, publish, refuseForeignFolder } from './output.ts';
import { step } from './progress.ts';

export interface BuildOptions {
  dir: string;
  out?: string;
  base: string;
  pdf: boolean;
}

function basePath(typed: string): string {
  if (/^[\w.~/-]*$/.test(typed) && !/(^|\/)\./.test(typed)) return `/${typed}/`.replace(/\/+/g, '/');
  throw new Fault(`"${typed}" cannot be a base path. Use letters, digits and hyphens, as in /my-game/.`);
}

/** Loading Astro takes about as long as checking the tables, so the two go side by side. */
async function checkedWhileLoading(dir: string) {
  const [tables, { checkedProject }] = await Promise.all([
    loadTablesAside(dir),
    import('../site/project.ts'),
    loadAstro(),
  ]);
  return checkedProject(dir, tables);
}

export async function run(options: BuildOptions) {
  const [out, base] = [outputFolder(options), basePath(options.base)];
  refuseForeignFolder(out);
  const project = await step('Checking tables and rules', () => checkedWhileLoading(options.dir));
  const work = realpathSync(mkdtempSync(join(tmpdir(), 'rollbook-')));
  // On exit rather than in a finally, so that Ctrl+C cleans up too.
  process.once('exit', () => rmSync(work, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

  const { buildSite } = await import('../site/build.ts');
  const site = await step('Building the pages', () => buildSite(project, work, { base, pdf: options.pdf }));
  await step('Indexing for search', () => indexSite(site));
  if (options.pdf) {
    const { printProject } = await import('../print/site.ts');
    await step('Printing the PDFs', (progress) => printProject(project, { site, base, dir: options.dir, progress }));
  }
  const saved = await step('Preparing for offline play', () => addWorker(site));
  // Without this, GitHub Pages leaves out every file whose name starts with an underscore.
  writeFileSync(join(site, '.nojekyll'), '');
  publish(site, out, { base });
  console.error(
    `Built ${project.library.tables.size} tables and ${project.pages.length} pages into ${shownPath(out)}.`,
  );
  console.error(`For offline play, a browser saves ${saved.files} files (${(saved.bytes / 1e6).toFixed(1)} MB).`);
}
