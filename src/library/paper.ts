import type { Compendium } from '../compendium/entry.ts';
import { titleFromId } from '../table/compile.ts';
import type { DeckFile } from './decks.ts';
import type { Page } from './page.ts';

/** In millimetres. */
export const PAPERS = {
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
  a4: { label: 'A4', width: 210, height: 297 },
} as const;

export const PIXELS_PER_MM = 96 / 25.4;

export type Paper = keyof typeof PAPERS;

export const PAPER_NAMES = Object.keys(PAPERS) as Paper[];

export const pdfRoute = (paper: Paper, name: string): string => `/pdf/${paper}/${name}.pdf`;

/** Where a sheet is played on screen. */
export const liveRoute = ({ slug }: Page): string => `/live/${slug}/`;

export const thumbnailRoute = (name: string): string => `/pdf/thumbnails/${name}.webp`;

/** The pages under this route are built only to be printed, and are never published. */
export const SOURCES = '/book/';

/** One PDF, in each paper size. */
export interface Printable {
  kind: 'sheet' | 'pack' | 'book' | 'booklet' | 'cards';
  /** Its path inside a paper's folder, without the extension. */
  name: string;
  title: string;
  system: string;
  /** The page that a sheet or a deck is printed from, or the folder of a volume's or a pack's sections. */
  route: string;
  /** A sheet itself, or those in a pack. */
  sheets: Page[];
  deck?: DeckFile;
}

export function systemTitle(system: string, pages: Page[]): string {
  const own = pages.filter((page) => page.kind === 'rules' && page.system === system);
  return (own.find((page) => page.slug === system) ?? own[0])?.title ?? titleFromId(system);
}

export const BOOK: Printable = {
  kind: 'book',
  name: 'book',
  title: 'The whole book',
  system: '',
  route: `${SOURCES}whole/`,
  sheets: [],
};

export const COMPENDIUM: Printable = {
  kind: 'book',
  name: 'compendium',
  title: 'The compendium',
  system: '',
  route: `${SOURCES}compendium/`,
  sheets: [],
};

export const deckPrintable = (deck: DeckFile): Printable => ({
  kind: 'cards',
  name: `cards/${deck.name}`,
  title: `${deck.title} cards`,
  system: '',
  route: `${SOURCES}cards/${deck.name}/`,
  sheets: [],
  deck,
});

/** In the order of printing: the sheets, which may not fit, and then the book, which takes longest. */
export function printables(pages: Page[], compendium?: Compendium, decks: DeckFile[] = []): Printable[] {
  const sheets = pages.filter((page) => page.kind === 'sheet');
  const bound = (kind: 'pack' | 'booklet', system: string): Printable => ({
    kind,
    name: `${kind}s/${system}`,
    title: `${systemTitle(system, pages)} ${kind}`,
    system,
    route: `${SOURCES}${kind}s/${system}/`,
    // A system's own sheets come before those that it borrows.
    sheets: sheets
      .filter((sheet) => kind === 'pack' && sheet.packs.includes(system))
      .toSorted((a, b) => Number(b.system === system) - Number(a.system === system)),
  });
  const withRules = new Set(pages.flatMap((page) => (page.kind === 'rules' ? page.system : [])));
  return [
    ...sheets.map((sheet): Printable => {
      const { slug, title, system, route } = sheet;
      return { kind: 'sheet', name: slug, title, system, route, sheets: [sheet] };
    }),
    BOOK,
    ...(compendium?.entries.length ? [COMPENDIUM] : []),
    ...[...new Set(sheets.flatMap((sheet) => sheet.packs))].map((system) => bound('pack', system)),
    ...[...withRules].map((system) => bound('booklet', system)),
    ...decks.map(deckPrintable),
  ];
}

/** These files and the sheets that their packs are bound from, in the order of `all`. */
export const withTheirSheets = (wanted: Printable[], all: Printable[]): Printable[] =>
  all.filter((file) =>
    wanted.some((one) => one === file || (file.kind === 'sheet' && one.sheets.includes(file.sheets[0]!))),
  );

/** These files, and the book if a pack is among them, since a pack cites its pages. */
export const withCitedBook = (files: Printable[]): Printable[] =>
  files.some(({ kind }) => kind === 'pack') ? [...new Set([...files, BOOK])] : files;

/** In a pack, this comes before an anchor that is in the book. */
export const IN_BOOK = 'book.';

/** A pack's sheets count from 1. */
export const sheetAnchor = (number: number): string => `sheet.${number}`;

/** Where the print page takes a file's page count, which is known only once the file is printed. */
export const countMark = (name: string): string => `<!--pages:${name}-->`;
