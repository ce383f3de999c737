import { printables } from '../../library/paper.ts';
import { collections, library, rules, sheets, systems } from '../data.ts';
import { planBook, planBooklet, type Division } from './plan.ts';

/** What is printed in one go: a whole booklet, or the book's front, one of its divisions, or its back. */
export interface Section {
  kind: 'book' | 'booklet';
  /** All the divisions of the volume that it belongs to. */
  divisions: Division[];
  /** In the book: 0 for the front, and then a number for each division. */
  at: number;
}

const files = printables([...rules, ...sheets]);
let book: Division[] | undefined;
const divisionsOfBook = () => (book ??= planBook(systems, library, collections));

/** The pages that are built only to be printed. A volume's sections are numbered folders under its route. */
export const volumeRoutes = (): string[] =>
  files.flatMap(({ kind, route }) => {
    if (kind === 'book') return Array.from({ length: divisionsOfBook().length + 2 }, (_, at) => `${route}${at}/`);
    return kind === 'booklet' ? `${route}0/` : [];
  });

/** `path` is "whole/3" or "booklets/realm/0". */
export function sectionAt(path: string): Section {
  const [volume, second] = path.split('/');
  if (volume === 'whole') return { kind: 'book', divisions: divisionsOfBook(), at: Number(second) };
  const system = systems.find(({ front }) => front.system === second)!;
  return { kind: 'booklet', divisions: [planBooklet(system, divisionsOfBook(), library)], at: 0 };
}
