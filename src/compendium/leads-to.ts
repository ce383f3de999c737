import type { Compendium, Entry } from './entry.ts';
import { runsOf } from './runs.ts';
import { blockOf } from './wording.ts';

const known = new WeakMap<Entry, Entry[]>();

/** The entries that an entry's own words name. */
function namedBy(entry: Entry, compendium: Compendium): Entry[] {
  if (!known.has(entry)) {
    const passages = blockOf(entry, compendium).sections.flatMap((section) => section.passages);
    const mentions = passages.flatMap(({ text }) => runsOf(text)).flatMap(({ mention }) => mention ?? []);
    known.set(
      entry,
      mentions.flatMap(({ kind, name }) => compendium.find(kind, name) ?? []),
    );
  }
  return known.get(entry)!;
}

/** These entries, and all that a reader would have to look up from them. */
export function withAllNamed(entries: Iterable<Entry>, compendium: Compendium): Set<Entry> {
  const all = new Set(entries);
  for (const entry of all) for (const named of namedBy(entry, compendium)) all.add(named);
  return all;
}
