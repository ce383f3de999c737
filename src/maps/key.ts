// The list of places that is printed under a map.
import { titleOf, type Plan } from './plan.ts';

export interface Key {
  columns: number;
  /** The size of its type, and the height of a line, in pixels. */
  size: number;
  line: number;
  /** Column by column. */
  lines: { words: string; isIndented: boolean }[][];
  rows: number;
}

/** The width of an average letter, as a share of its size. */
const LETTER = 0.44;

function wrapped(words: string, letters: number): string[] {
  const pieces = words.match(new RegExp(`\\S{1,${letters}}`, 'gu')) ?? [];
  return pieces.reduce<string[]>((lines, word) => {
    const joined = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && joined.length <= letters ? lines.with(-1, joined) : [...lines, word];
  }, []);
}

/** An entry is never split between columns. */
function columnsOf(entries: string[][], rows: number): Key['lines'] {
  const columns: Key['lines'] = [[]];
  for (const lines of entries) {
    if (columns.at(-1)!.length + lines.length > rows) columns.push([]);
    columns.at(-1)!.push(...lines.map((words, at) => ({ words, isIndented: at > 0 })));
  }
  return columns;
}

/** Sets the key in the largest type that fits. What each place holds is left out before the type gets small. */
export function keyOf({ places, spots }: Plan, width: number, tallest: number): Key {
  const numbered = places.filter(({ number }) => number);
  const labelsIn = (id: string) => new Set(spots.flatMap(({ place, label }) => (place === id && label) || []));
  const full = numbered.map((place) =>
    [titleOf(place), [...labelsIn(place.id)].join('; ')].filter(Boolean).join(' — '),
  );
  const names = numbered.map(titleOf);
  const settings: [string[], size: number, column: number][] = [
    [full, 13, 230],
    [full, 11, 175],
    [names, 11, 175],
    [names, 9, 140],
    [names, 7, 100],
    [names, 5, 70],
  ];
  const keys = settings.map(([words, size, column]): Key => {
    const columns = Math.floor(width / column);
    const entries = words.map((one) => wrapped(one, Math.floor((width / columns - size * 1.5) / (size * LETTER))));
    let rows = Math.ceil(entries.flat().length / columns);
    while (columnsOf(entries, rows).length > columns || entries.some((lines) => lines.length > rows)) rows++;
    return { columns, size, line: size * 1.25, rows, lines: columnsOf(entries, rows) };
  });
  return keys.find(({ rows, line }) => rows * line <= tallest) ?? keys.at(-1)!;
}
