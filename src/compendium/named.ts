// Finds the entries that a table's or a page's own words name, so that a tap can open them.
import { branchesOf, partsIn } from '../table/walk.ts';
import { splitAtNames, type Names } from '../table/names.ts';
import type { Text } from '../table/part.ts';
import type { Table } from '../table/table.ts';
import { pluralOf } from './plural.ts';
import type { Compendium, Entry } from './entry.ts';
import { entryRoute } from './routes.ts';

/** Monsters whose names are also everyday words. One is meant only if it is counted, or is all that is said. */
const EVERYDAY = /^(?:ape|badger|bat|dog|guard|hawk|mimic|nightmare|noble|scout|shadow|solar|sp(?:y|ie))s?$/;
const LONGEST = 7;

/** Words, and whether they are in italics. */
export type Words = [text: string, isItalic?: boolean];

const wordsIn = (text: string) => [...text.toLowerCase().matchAll(/\+?[\p{L}\p{N}]+(?:['’-]\p{L}+)*/gu)];
const quoted = (phrase: string) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const anyOf = (phrases: string[]) => `(?:${phrases.map(quoted).join('|') || '(?!)'})`;

function wordsOf(texts: Text[]): Words[] {
  const stringsIn = (text: Text, isItalic = false) =>
    text.flatMap((part): Words[] => (typeof part === 'string' ? [[part, isItalic]] : []));
  const inner = partsIn(texts.flat()).flatMap((part) =>
    branchesOf(part).flatMap((text) => stringsIn(text, part.kind === 'italic')),
  );
  return [...texts.flatMap((text) => stringsIn(text)), ...inner];
}

export class NameFinder {
  /** By their words in lower case. A spell or item of one word is known only by its italics. */
  private readonly anywhere = new Map<string, Entry>();
  private readonly inItalics = new Map<string, Entry>();

  constructor({ entries }: Compendium) {
    // An entry's own name outranks another's alias.
    const named = [
      ...entries.flatMap((entry) => entry.aliases.map((alias) => [alias, entry] as const)),
      ...entries.map((entry) => [entry.name, entry] as const),
    ];
    for (const [written, entry] of named) {
      const name = written.toLowerCase();
      // A condition's aliases are everyday words, as in "a blind corner".
      if (entry.kind === 'gear' || (entry.kind === 'condition' && written !== entry.name)) continue;
      if (entry.kind === 'spell' || entry.kind === 'item') this.inItalics.set(name, entry);
      if (entry.kind === 'monster')
        this.anywhere.set((written === entry.name && entry.plural) || pluralOf(name), entry);
      if (entry.kind === 'monster' || entry.kind === 'condition' || name.includes(' ')) this.anywhere.set(name, entry);
    }
  }

  private *phrasesIn(text: string): Generator<[string, Entry]> {
    const words = wordsIn(text);
    for (const [at, { index: start }] of words.entries()) {
      for (const { index, 0: word } of words.slice(at, at + LONGEST)) {
        const phrase = text.slice(start, index + word.length).toLowerCase();
        const entry = this.anywhere.get(phrase.replaceAll('’', "'"));
        if (entry) yield [phrase, entry];
      }
    }
  }

  /** Nothing, if these words name no entry. */
  namesIn(all: Words[]): Names | undefined {
    const found = new Map(all.flatMap(([text]) => [...this.phrasesIn(text)]));
    const italic = all.flatMap(([text, isItalic]): [string, Entry][] => {
      const entry = isItalic && this.inItalics.get(text.toLowerCase().replaceAll('’', "'"));
      return entry ? [[text.toLowerCase(), entry]] : [];
    });
    if (found.size + italic.length === 0) return undefined;
    const phrases = [...found.keys()].toSorted((a, b) => b.length - a.length);
    const everyday = phrases.filter((phrase) => EVERYDAY.test(phrase));
    const forms = [
      String.raw`(?<=^(?:an? )?)${anyOf([...italic.map(([phrase]) => phrase), ...everyday])}(?=\.?$)`,
      String.raw`(?<![\p{L}\p{N}-])${anyOf(phrases.filter((phrase) => !everyday.includes(phrase)))}(?![\p{L}\p{N}-])`,
      String.raw`(?<=^ |\d |\b(?:two|three|four|five|six) )${anyOf(everyday)}\b`,
    ];
    const routes = [...found, ...italic].map(([phrase, entry]) => [phrase, entryRoute(entry)]);
    return { pattern: `(${forms.join('|')})`, routes: Object.fromEntries(routes) };
  }

  /** The entries that a text names, as a tap would find them. */
  entriesIn(text: Text): Entry[] {
    const all = wordsOf([text]);
    const names = this.namesIn(all);
    const phrases = all.flatMap(([words]) => splitAtNames(words, names).filter((_, at) => at % 2));
    return phrases.flatMap((phrase) => {
      const key = phrase.toLowerCase().replaceAll('’', "'");
      return this.anywhere.get(key) ?? this.inItalics.get(key) ?? [];
    });
  }

  withNames(table: Table): Table {
    const names = this.namesIn(
      wordsOf([...table.rows.flatMap(({ cells }) => cells), table.join ?? [], table.about ?? []]),
    );
    return names ? { ...table, names } : table;
  }
}
