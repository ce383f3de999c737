import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Config } from '../library/config.ts';
import { countMark, pdfRoute, printables, SOURCES, thumbnailRoute, type Printable } from '../library/paper.ts';
import type { Project } from '../site/project.ts';
import { serveSite, type Serving } from '../site/server.ts';
import { browserPath } from './browser.ts';
import { Cache, hashOf, printerHash } from './cache.ts';
import { runJobs, type Job } from './press.ts';
import { printSheets } from './sheets.ts';
import type { Printed } from './tab.ts';
import { printVolume } from './volume.ts';

export interface Printing extends Pick<Serving, 'base' | 'intercept'> {
  /** The folder of built pages. */
  site: string;
  /** The project's folder, which keeps the cache. */
  dir: string;
  progress(words: string): void;
  /** The seconds that a small file may take. A large one is given more. */
  patience?: number;
}

const CHARACTERS_A_SECOND = 4000;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** Gives each file by name, from the cache unless its inputs have changed. */
export async function printFiles(files: Printable[], { address, papers }: Config, printing: Printing) {
  const { site, base, intercept, progress, patience = 90 } = printing;
  const cache = new Cache(printing.dir);
  cache.keepOnly(files.map(({ name }) => name));
  const printer = printerHash(await browserPath());
  const printed = new Map<string, Printed>();
  const stale = files.flatMap((file) => {
    // A page names its styles, fonts and pictures by hashes of their contents, so it stands for them all.
    const html = readFileSync(join(site, file.route, 'index.html'), 'utf8');
    const inputs = hashOf(html, printer, address, papers);
    const last = cache.read(file.name);
    if (last?.inputs !== inputs) return { file, inputs, size: html.length, guess: last?.folios };
    printed.set(file.name, last);
    return [];
  });
  if (printed.size > 0) progress(`${counted(printed.size, 'file')} unchanged`);
  if (stale.length === 0) return printed;

  const server = await serveSite(site, { base, port: 0, intercept, compressed: false });
  const setting = { root: server.url, address, papers };
  let started = 0;
  const jobs = stale.map(({ file, inputs, size, guess }): Job => ({
    title: file.title,
    patience: patience + size / CHARACTERS_A_SECOND,
    checks: file.kind === 'sheet',
    async run(tab) {
      progress(`${++started}/${stale.length} ${file.title}`);
      const result = await (file.sheets.length > 0
        ? printSheets(tab, file, setting)
        : printVolume(tab, file, setting, guess));
      cache.write(file.name, { ...result, inputs });
      printed.set(file.name, result);
    },
  }));
  try {
    await runJobs(jobs);
  } finally {
    server.close();
  }
  return printed;
}

/** Adds the PDFs to a built site, and removes the pages that were built only for them. */
export async function printProject({ pages, config }: Project, printing: Printing) {
  const files = printables(pages);
  const printed = await printFiles(files, config, printing);
  const write = (route: string, content: Uint8Array | string) => {
    mkdirSync(dirname(join(printing.site, route)), { recursive: true });
    writeFileSync(join(printing.site, route), content);
  };
  let listing = readFileSync(join(printing.site, 'print/index.html'), 'utf8');
  for (const { name, kind } of files) {
    const { pdfs, thumbnail, pages: count } = printed.get(name)!;
    for (const paper of config.papers) write(pdfRoute(paper, name), pdfs[paper]!);
    write(thumbnailRoute(name), thumbnail);
    const folded = kind === 'booklet' ? ` on ${counted(Math.ceil(count / 4), 'sheet')}` : '';
    listing = listing.replace(countMark(name), counted(count, 'page') + folded);
  }
  write('print/index.html', listing);
  rmSync(join(printing.site, SOURCES), { recursive: true });
}
