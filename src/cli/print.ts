import { join, resolve } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { shownPath } from '../library/files.ts';
import { printables, withCitedBook, withTheirSheets, type Paper, type Printable } from '../library/paper.ts';
import { checkedProject, type Project } from '../library/project.ts';
import { nearestName } from '../table/problem.ts';
import { countOf } from '../table/wording.ts';
import { buildPages } from './build-pages.ts';
import { namedDeck } from './named-deck.ts';
import { optionsIn } from './options.ts';
import { step } from './progress.ts';
import { refuseTaken, writeFiles } from './write-files.ts';

interface Options {
  dir: string;
  out?: string;
  paper?: Paper;
  force?: boolean;
  cards?: number;
  folded?: boolean;
}

const DECKS = 'cards/';

const plainName = (typed: string) =>
  typed.toLowerCase().replace(/^(?:\.\/)?(?:content\/)?sheets\/|\.(?:pdf|mdx?)$/g, '');

function named(typed: string, all: Printable[]): Printable {
  const name = plainName(typed);
  const file = all.find((one) => one.name === name);
  if (file) return file;
  const names = all.map((one) => one.name);
  throw new Fault(
    `There is no PDF "${typed}". ${nearestName(name, names, 'Name a sheet, book, compendium, packs/SYSTEM, booklets/SYSTEM or cards/TABLE-ID.')}`,
  );
}

/** The project, with each deck that is named as it was asked for. */
function withDecks(project: Project, names: string[], { cards: size, folded: isFolded }: Options): Project {
  const isSheet = (name: string) => project.pages.some(({ kind, slug }) => kind === 'sheet' && slug === name);
  const asked = [...new Set(names.map(plainName))]
    .filter((name) => name.startsWith(DECKS) && !isSheet(name))
    .map((name) => namedDeck(name.slice(DECKS.length), project, { size, isFolded }));
  if (asked.length === 0 && (size || isFolded))
    throw new Fault(`${size ? '--cards' : '--folded'} is for decks. Name one, as in "rollbook print cards/event".`);
  const others = project.decks.filter(({ name }) => !asked.some((deck) => deck.name === name));
  return { ...project, decks: [...asked, ...others] };
}

export async function run(given: Options, names: string[]) {
  const { dir, out = join(dir, 'printed'), paper, force } = given;
  const options = await optionsIn(dir);
  const checked = await step('Checking tables and rules', () => checkedProject(dir, options));
  const project = withDecks(checked, names, given);
  const all = printables(project.pages, project.compendium, project.decks);
  const wanted = names.length > 0 ? names.map((name) => named(name, all)) : all.filter(({ kind }) => kind === 'sheet');
  if (wanted.length === 0) throw new Fault('There are no sheets. Write one in content/sheets/, or name the book.');
  const papers = paper ? [paper] : project.config.papers;
  const outputs = wanted.flatMap(({ name }) => papers.map((size) => ({ name, size, path: `${size}/${name}.pdf` })));
  // A PDF that is there already may have been filled in.
  refuseTaken(
    resolve(out),
    outputs.map(({ path }) => path),
    force,
  );

  const files = withTheirSheets(wanted, all);
  const only = withCitedBook(files).map(({ route }) => route);
  const { site, base } = await step('Building the pages', () => buildPages({ dir, options, pdf: true, project, only }));
  const { printFiles } = await import('../print/files.ts');
  const printed = await step('Printing the PDFs', (progress) =>
    printFiles(files, { ...project.config, papers }, { site, dir, base, progress, standalone: true }),
  );
  const pdfs = new Map(outputs.map(({ name, size, path }) => [path, printed.get(name)!.pdfs[size]!]));
  writeFiles(resolve(out), pdfs, force);
  console.log(`Wrote ${countOf(pdfs.size, 'PDF')} to ${shownPath(resolve(out))}`);
}
