import type { Feature, Written } from './schema.ts';

export const KINDS = ['monster', 'spell', 'item', 'condition', 'gear'] as const;
export type Kind = (typeof KINDS)[number];

export type EntryOf<Of extends Kind> = { kind: Of; isOwn?: boolean } & Written[Of];
export type Monster = EntryOf<'monster'>;
export type Spell = EntryOf<'spell'>;
export type Entry = { [Of in Kind]: EntryOf<Of> }[Kind];

/** The same for every way of writing a name: capitals, accents, spaces and punctuation aside. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+|[^\p{L}\p{N}\p{M}]/gu, '');

export function featuresOf(entry: Entry): Feature[] {
  if (entry.kind === 'monster') return [...entry.traits, ...entry.actions, ...entry.reactions, ...entry.legendary];
  return 'actions' in entry ? entry.actions : [];
}

/** Every entry, by kind and then by name. */
export class Compendium {
  private readonly byName = new Map<string, Entry>();

  constructor(readonly entries: readonly Entry[]) {
    // A name outranks another entry's alias.
    for (const entry of entries) for (const alias of entry.aliases) this.byName.set(entry.kind + keyOf(alias), entry);
    for (const entry of entries) this.byName.set(entry.kind + keyOf(entry.name), entry);
  }

  /** The kinds that it has any of. */
  get kinds(): Kind[] {
    return KINDS.filter((kind) => this.entries.some((entry) => entry.kind === kind));
  }

  find<Of extends Kind>(kind: Of, name: string): Extract<Entry, { kind: Of }> | undefined {
    return this.byName.get(kind + keyOf(name)) as Extract<Entry, { kind: Of }> | undefined;
  }

  all<Of extends Kind>(kind: Of): Extract<Entry, { kind: Of }>[] {
    return this.entries.filter((entry): entry is Extract<Entry, { kind: Of }> => entry.kind === kind);
  }
}
