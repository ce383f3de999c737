import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { countMark, pdfRoute, printables, SOURCES, thumbnailRoute } from '../library/paper.ts';
import { put } from '../site/build/work-folder.ts';
import type { Project } from '../site/project.ts';
import { countOf } from '../table/wording.ts';
import { printFiles, type Printing } from './files.ts';

/** Adds the PDFs to a built site, and removes the pages that were built only for them. */
export async function printProject({ pages, config }: Project, printing: Printing) {
  const { site } = printing;
  const files = printables(pages);
  const printed = await printFiles(files, config, printing);
  let listing = readFileSync(join(site, 'print/index.html'), 'utf8');
  for (const { name, kind } of files) {
    const { pdfs, thumbnail, pages: count } = printed.get(name)!;
    for (const paper of config.papers) put(join(site, pdfRoute(paper, name)), pdfs[paper]!);
    put(join(site, thumbnailRoute(name)), thumbnail!);
    const folded = kind === 'booklet' ? ` on ${countOf(Math.ceil(count / 4), 'sheet')}` : '';
    listing = listing.replace(countMark(name), countOf(count, 'page') + folded);
  }
  put(join(site, 'print/index.html'), listing);
  rmSync(join(site, SOURCES), { recursive: true });
}
