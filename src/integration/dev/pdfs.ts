import type { IncomingMessage, ServerResponse } from 'node:http';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ViteDevServer } from 'vite';
import { Fault } from '../../dice/fault.ts';
import {
  pdfRoute,
  printables,
  withCitedBook,
  withTheirSheets,
  type Paper,
  type Printable,
} from '../../library/paper.ts';
import type { Log, Site } from '../site.ts';
import { oneAtATime, problemPage, type Answerer } from './respond.ts';
import { withSavedPages, type SavePage } from './saved-pages.ts';

async function savePagesOf({ kind, route }: Printable, save: SavePage) {
  if (kind === 'sheet' || kind === 'cards') await save(route);
  else for (let section = 0; await save(`${route}${section}/`); section++);
}

/** Prints a PDF when it is asked for. */
export function pdfsOnRequest(site: Site, server: ViteDevServer, log: Log): Answerer {
  const inTurn = oneAtATime();

  const print = (wanted: Printable, all: Printable[], paper: Paper) =>
    withSavedPages(site, server, async (folder, save) => {
      if (site.problems) throw new Fault(site.problems);
      const { dir, base, project } = site;
      const files = withTheirSheets([wanted], all);
      for (const file of withCitedBook(files)) await savePagesOf(file, save);

      // Fonts and pictures come from Vite. Scripts do not: an edit would have them reload a page as it is printed.
      function intercept(request: IncomingMessage, response: ServerResponse) {
        if (existsSync(join(folder, request.url!.slice(base.length), 'index.html'))) return false;
        if (request.headers['sec-fetch-dest'] === 'script') response.writeHead(204).end();
        else server.middlewares(request, response);
        return true;
      }
      const { printFiles } = await import('../../print/files.ts');
      const progress = (words: string) => log.info(`Printing: ${words}`);
      const printing = { site: folder, dir, base, intercept, progress, standalone: true };
      const printed = await printFiles(files, { ...project!.config, papers: [paper] }, printing);
      return printed.get(wanted.name)!.pdfs[paper]!;
    });

  return async (path) => {
    if (!site.pdf || !path.endsWith('.pdf')) return undefined;
    const { pages, compendium, decks, config } = site.project!;
    const all = printables(pages, compendium, decks);
    for (const paper of config.papers) {
      const wanted = all.find(({ name }) => pdfRoute(paper, name) === path);
      if (!wanted) continue;
      try {
        return { type: 'application/pdf', body: await inTurn(() => print(wanted, all, paper)) };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        log.error(error.message);
        return problemPage(error.message, site);
      }
    }
    return undefined;
  };
}
