import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { countMark, pdfRoute, printables, SOURCES, thumbnailRoute, type Printable } from '../library/paper.ts';
import { put } from '../output/put.ts';
import type { Project } from '../library/project.ts';
import { countOf } from '../table/wording.ts';
import { printFiles, type PrintOptions } from './files.ts';

/** For the files that are printed on both sides. */
const PAGES_PER_SHEET: Partial<Record<Printable['kind'], number>> = { booklet: 4, cards: 2 };

/** Adds the PDFs to a built site, and removes the pages that were built only for them. */
export async function printProject({ pages, compendium, decks, config }: Project, options: PrintOptions) {
  const { site } = options;
  const files = printables(pages, compendium, decks);
  const printed = await printFiles(files, config, options);
  let listing = readFileSync(join(site, 'print/index.html'), 'utf8');
  for (const { name, kind } of files) {
    const { pdfs, thumbnail, pages: count } = printed.get(name)!;
    for (const paper of config.papers) put(join(site, pdfRoute(paper, name)), pdfs[paper]!);
    put(join(site, thumbnailRoute(name)), thumbnail!);
    const perSheet = PAGES_PER_SHEET[kind];
    const sheets = perSheet ? ` on ${countOf(Math.ceil(count / perSheet), 'sheet')}` : '';
    listing = listing.replace(countMark(name), countOf(count, 'page') + sheets);
  }
  put(join(site, 'print/index.html'), listing);
  // The project may have pages of its own beside them.
  for (const { route } of files)
    if (route.startsWith(SOURCES)) rmSync(join(site, route), { recursive: true, force: true });
  for (const folder of ['booklets', 'cards', 'packs', ''].map((name) => join(site, SOURCES, name))) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
