// Gives each PDF from the cache, or prints it if what it is made from has changed.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { Cache, hashOf } from '../library/cache.ts';
import type { Config } from '../library/config.ts';
import { filesIn, PACKAGE_ROOT } from '../library/files.ts';
import { BOOK, IN_BOOK, withCitedBook, type Printable } from '../library/paper.ts';
import { publicFiles } from '../library/public.ts';
import { serveSite, type Serving } from '../output/server.ts';
import { countOf } from '../table/wording.ts';
import { browserPath } from './browser.ts';
import { MissingLetters } from './letters.ts';
import { BrowserPool } from './browser-pool.ts';
import { printCards } from './cards.ts';
import { citesTruly, packOf, printPackSections } from './pack.ts';
import { printSection, type PageNumbers, type PrintedSection } from './section.ts';
import { printSheet } from './sheets.ts';
import { sliceLongSections } from './slice.ts';
import type { Printed } from './tab.ts';
import { countPages, printSections, volumeOf, type Section } from './volume.ts';

export interface PrintOptions extends Pick<Serving, 'base' | 'intercept'> {
  /** The folder of built pages. */
  site: string;
  /** The project's folder, which keeps the cache. */
  dir: string;
  progress(words: string): void;
  /** The seconds that a small page may take. A large one is given more. */
  timeoutSeconds?: number;
  /** The files are not part of a built site, so they get no thumbnails, and other files stay in the cache. */
  standalone?: boolean;
}

/** `inputs` is a hash of all that it was printed from. */
type Cached<T> = T & { inputs: string };

const CHARACTERS_A_SECOND = 4000;

/** Changes with our printing code and with the browser, whose file tells of an update without being started. */
function printerHash(browser: string): string {
  const ours = [
    'package.json',
    'src/library/paper.ts',
    'src/app/cards/fit-cards.ts',
    'src/app/cards/fill-pages.ts',
  ].map((name) => join(PACKAGE_ROOT, name));
  const code = [...ours, ...filesIn(join(PACKAGE_ROOT, 'src/print')).map(({ path }) => path)];
  const { size, mtimeMs } = statSync(browser);
  return hashOf(realpathSync(browser), size, mtimeMs, ...code.map((path) => readFileSync(path)));
}

const isVolume = ({ kind }: Printable) => kind === 'book' || kind === 'booklet';

/** A pack that leads to no table has none. */
function sectionRoutes({ route }: Printable, site: string): string[] {
  if (!existsSync(join(site, route))) return [];
  const byNumber = new Intl.Collator('en', { numeric: true }).compare;
  return readdirSync(join(site, route))
    .toSorted(byNumber)
    .map((name) => `${route}${name}/`);
}

function routesOf(file: Printable, site: string): string[] {
  if (file.kind === 'sheet' || file.kind === 'cards') return [file.route];
  return [...file.sheets.map((sheet) => sheet.route), ...sectionRoutes(file, site)];
}

/** One fault that tells of them all, unless one of them is a bug. */
function oneError(errors: unknown[]): unknown {
  const faults = errors.filter((error) => error instanceof Fault);
  if (faults.length < errors.length) return errors.find((error) => !(error instanceof Fault));
  const missing = faults.flatMap((fault) => (fault instanceof MissingLetters ? fault.missing : []));
  const messages = new Set(faults.flatMap((fault) => (fault instanceof MissingLetters ? [] : fault.message)));
  const letters = missing.length > 0 ? [new MissingLetters(missing).message] : [];
  return new Fault([...[...messages].toSorted(), ...letters].join('\n'));
}

/** Gives each file by name. A pack's sheets must be among the files, and the book's pages must be in the site. */
export async function printFiles(files: Printable[], { address, papers }: Config, options: PrintOptions) {
  const { site, dir, base, intercept, progress, timeoutSeconds = 90, standalone } = options;
  const fileCache = new Cache<Cached<Printed>>(dir, 'pdf');
  const sectionCache = new Cache<Cached<PrintedSection>>(dir, 'sections');
  const printer = printerHash(await browserPath());
  const large = new Set<Printable>();
  for (const file of withCitedBook(files)) {
    if (isVolume(file) && sliceLongSections(join(site, file.route))) large.add(file);
  }
  // A page's HTML names its styles, fonts and pictures by their hashes, so only files in public/ need hashing too.
  const htmlOf = (route: string) => readFileSync(join(site, route, 'index.html'));
  const shared = publicFiles(dir);
  function inputsOf(routes: string[]): string {
    const pages = routes.map(htmlOf);
    const used = shared.filter(({ name }) =>
      pages.some((page) => page.includes(encodeURIComponent(basename(name)).split("'")[0]!)),
    );
    return hashOf(printer, address, ...pages, ...used.map(({ path }) => readFileSync(path)));
  }
  if (!standalone) {
    fileCache.keepOnly(files.map(({ name }) => name));
    sectionCache.keepOnly(files.flatMap((file) => routesOf(file, site)));
  }

  const printed = new Map<string, Promise<Printed>>();
  let unchangedBook: Printed | undefined;
  const stale = files.flatMap((file): { file: Printable; inputs: string; kept?: Printed }[] => {
    const inputs = hashOf(file.title, inputsOf(routesOf(file, site)));
    const last = fileCache.read(file.name);
    const whole = last && papers.every((paper) => last.pdfs[paper]) && (standalone || last.thumbnail);
    if (!whole || last.inputs !== inputs) return [{ file, inputs }];
    if (!citesTruly(last.cited ?? {}, unchangedBook?.anchors)) return [{ file, inputs, kept: last }];
    if (file === BOOK) unchangedBook = last;
    printed.set(file.name, Promise.resolve(last));
    return [];
  });
  if (printed.size > 0) progress(`${countOf(printed.size, 'file')} unchanged`);

  const server = await serveSite(site, { base, port: 0, intercept, compressed: false });
  const settings = { root: server.url, address, papers, thumbnails: !standalone };
  const pool = new BrowserPool();
  const begun = new Set<Printable>();
  const begin = (file: Printable) =>
    !files.includes(file) || begun.has(file) || progress(`${begun.add(file).size}/${stale.length} ${file.title}`);

  const jobs: Promise<unknown>[] = [];
  function inTab<Result>(file: Printable, route: string, run: (tab: Tab) => Promise<Result>): Promise<Result> {
    const job = pool
      .run({
        title: file.title,
        rank: withCitedBook(files).indexOf(file),
        timeoutSeconds: timeoutSeconds + htmlOf(route).length / CHARACTERS_A_SECOND,
        findsFaults: file.kind === 'sheet',
        // Missing letters do not stop the other jobs, so that one message names them all.
        run: (tab) =>
          (begin(file), run(tab)).catch((error) => (error instanceof MissingLetters ? error : Promise.reject(error))),
      })
      .then((result) => (result instanceof MissingLetters ? Promise.reject(result) : result));
    jobs.push(job);
    return job;
  }

  function sectionOf(file: Printable, route: string, at: number): Section {
    const [inputs, last] = [inputsOf([route]), sectionCache.read(route)];
    return {
      last,
      current: last?.inputs === inputs && Boolean(last.pdf),
      counted: last?.inputs === inputs,
      citesNoPage: !htmlOf(route).includes('data-anchor='),
      async print(numbering, draft) {
        // Tags are most of the work, and a booklet would lose them when its pages are set two to a side.
        const sectionOptions = {
          route,
          numbering,
          draft,
          tagged: file.kind !== 'booklet',
          first: at === 0 && file.kind !== 'pack',
          large: large.has(file),
        };
        const section = await inTab(file, route, (tab) => printSection(tab, sectionOptions, settings));
        if (!draft || !files.includes(file)) sectionCache.write(route, { ...section, inputs });
        return section;
      },
    };
  }

  const sectionsOf = (file: Printable) => sectionRoutes(file, site).map((route, at) => sectionOf(file, route, at));

  let counted: Promise<PageNumbers> | undefined;
  async function pagesOfBook(): Promise<PageNumbers> {
    if (files.includes(BOOK)) return (await printed.get(BOOK.name)!).anchors!;
    if (!counted) progress('Finding the pages of the book');
    return (counted ??= countPages(sectionsOf(BOOK)));
  }

  /** `kept` is its last printing, if only the book can have changed since. */
  async function printPack(file: Printable, kept?: Printed): Promise<Printed> {
    const citesBook = sectionRoutes(file, site).some((route) => htmlOf(route).includes(`data-anchor="${IN_BOOK}`));
    const book = citesBook ? await pagesOfBook() : {};
    const sheets = await Promise.all(file.sheets.map(({ slug }) => printed.get(slug)!));
    begin(file);
    if (kept && citesTruly(kept.cited!, book)) return kept;
    return packOf(file.title, sheets, await printPackSections(file, sectionsOf(file), book), papers);
  }

  async function print(file: Printable, kept?: Printed): Promise<Printed> {
    if (file.kind === 'sheet') return inTab(file, file.route, (tab) => printSheet(tab, file.sheets[0]!, settings));
    if (file.kind === 'cards') return inTab(file, file.route, (tab) => printCards(tab, file, settings));
    if (file.kind === 'pack') return printPack(file, kept);
    return volumeOf(file, await printSections(file, sectionsOf(file)), papers);
  }

  for (const { file, inputs, kept } of stale) {
    printed.set(
      file.name,
      print(file, kept).then((result) => (fileCache.write(file.name, { ...result, inputs }), result)),
    );
  }
  const outcomes: PromiseSettledResult<unknown>[] = await Promise.allSettled(printed.values());
  // A volume fails with its first section that does, while others are still being printed.
  outcomes.push(...(await Promise.allSettled(jobs)));
  server.close();
  await pool.close();

  const errors = outcomes.flatMap((one) => (one.status === 'rejected' ? one.reason : []));
  if (errors.length > 0) throw oneError(errors);
  return new Map(await Promise.all([...printed].map(async ([name, result]) => [name, await result] as const)));
}
