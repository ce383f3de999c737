// Gives each PDF from the cache, or prints it if what it is made from has changed.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { Cache, hashOf } from '../library/cache.ts';
import type { Config } from '../library/config.ts';
import { filesIn, PACKAGE_ROOT } from '../library/files.ts';
import type { Printable } from '../library/paper.ts';
import { serveSite, type Serving } from '../site/server.ts';
import { countOf } from '../table/wording.ts';
import { browserPath } from './browser.ts';
import { Press } from './press.ts';
import { printSection, type Proof } from './section.ts';
import { packOf, printSheet } from './sheets.ts';
import type { Printed } from './tab.ts';
import { proofsOf, volumeOf, type Section } from './volume.ts';

export interface Printing extends Pick<Serving, 'base' | 'intercept'> {
  /** The folder of built pages. */
  site: string;
  /** The project's folder, which keeps the cache. */
  dir: string;
  progress(words: string): void;
  /** The seconds that a small page may take. A large one is given more. */
  patience?: number;
  /** These files are for no site: they need no thumbnails, and the cache keeps the project's others. */
  loose?: boolean;
}

/** `inputs` is a hash of all that it was printed from. */
type Kept<T> = T & { inputs: string };

const CHARACTERS_A_SECOND = 4000;

/** Changes with our printing code and with the browser, whose file tells of an update without being started. */
function printerHash(browser: string): string {
  const ours = ['package.json', 'src/library/paper.ts'].map((name) => join(PACKAGE_ROOT, name));
  const code = [...ours, ...filesIn(join(PACKAGE_ROOT, 'src/print')).map(({ path }) => path)];
  const { size, mtimeMs } = statSync(browser);
  return hashOf(realpathSync(browser), size, mtimeMs, ...code.map((path) => readFileSync(path)));
}

function routesOf({ kind, route, sheets }: Printable, site: string): string[] {
  if (kind === 'sheet' || kind === 'pack') return sheets.map((sheet) => sheet.route);
  return readdirSync(join(site, route)).map((_, at) => `${route}${at}/`);
}

/** Gives each file by name. A pack's sheets must be among the files. */
export async function printFiles(files: Printable[], { address, papers }: Config, printing: Printing) {
  const { site, dir, base, intercept, progress, patience = 90, loose } = printing;
  const [finished, proofs] = [new Cache<Kept<Printed>>(dir, 'pdf'), new Cache<Kept<Proof>>(dir, 'sections')];
  const printer = printerHash(await browserPath());
  // A page names its styles, fonts and pictures by hashes of their contents, so it stands for them all.
  const htmlOf = (route: string) => readFileSync(join(site, route, 'index.html'));
  const inputsOf = (routes: string[]) => hashOf(printer, address, ...routes.map(htmlOf));
  if (!loose) {
    finished.keepOnly(files.map(({ name }) => name));
    proofs.keepOnly(files.flatMap((file) => routesOf(file, site)));
  }

  const printed = new Map<string, Promise<Printed>>();
  const stale = files.flatMap((file) => {
    const inputs = hashOf(file.title, inputsOf(routesOf(file, site)));
    const last = finished.read(file.name);
    const whole = last && papers.every((paper) => last.pdfs[paper]) && (loose || last.thumbnail);
    if (!whole || last.inputs !== inputs) return { file, inputs };
    printed.set(file.name, Promise.resolve(last));
    return [];
  });
  if (printed.size > 0) progress(`${countOf(printed.size, 'file')} unchanged`);

  const server = await serveSite(site, { base, port: 0, intercept, compressed: false });
  const setting = { root: server.url, address, papers, thumbnails: !loose };
  const press = new Press();
  const begun = new Set<Printable>();
  const begin = (file: Printable) =>
    begun.has(file) || progress(`${begun.add(file).size}/${stale.length} ${file.title}`);

  const inTab = <Result>(file: Printable, route: string, run: (tab: Tab) => Promise<Result>) =>
    press.run({
      title: file.title,
      rank: files.indexOf(file),
      patience: patience + htmlOf(route).length / CHARACTERS_A_SECOND,
      checks: file.kind === 'sheet',
      run: (tab) => (begin(file), run(tab)),
    });

  function sectionOf(file: Printable, route: string, at: number): Section {
    const [inputs, last] = [inputsOf([route]), proofs.read(route)];
    return {
      last,
      current: last?.inputs === inputs,
      async print(numbering, draft) {
        // Tags are most of the work, and folding would lose them.
        const order = { route, numbering, draft, tagged: file.kind === 'book', first: at === 0 };
        const proof = await inTab(file, route, (tab) => printSection(tab, order, setting));
        if (!draft) proofs.write(route, { ...proof, inputs });
        return proof;
      },
    };
  }

  async function print(file: Printable): Promise<Printed> {
    if (file.kind === 'sheet') return inTab(file, file.route, (tab) => printSheet(tab, file.sheets[0]!, setting));
    if (file.kind === 'pack') {
      const sheets = await Promise.all(file.sheets.map(({ slug }) => printed.get(slug)!));
      begin(file);
      return packOf(file.title, sheets, papers);
    }
    const sections = routesOf(file, site).map((route, at) => sectionOf(file, route, at));
    return volumeOf(file, await proofsOf(file, sections), papers);
  }

  for (const { file, inputs } of stale) {
    printed.set(
      file.name,
      print(file).then((result) => (finished.write(file.name, { ...result, inputs }), result)),
    );
  }
  const outcomes = await Promise.allSettled(printed.values());
  server.close();
  await press.close();

  const errors = outcomes.flatMap((one) => (one.status === 'rejected' ? one.reason : []));
  for (const error of errors) if (!(error instanceof Fault)) throw error;
  if (errors.length > 0) throw new Fault([...new Set(errors.map(({ message }) => message))].toSorted().join('\n'));
  return new Map(await Promise.all([...printed].map(async ([name, result]) => [name, await result] as const)));
}
