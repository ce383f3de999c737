// What has been picked to print. The address holds all of it, as in ?monster=goblin&deck=fortune/boon*52&layout=folded.
import { KINDS } from '../../compendium/entry.ts';

export const CARD_KINDS = [...KINDS, 'boon', 'bane', 'person', 'deck'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export interface Picked {
  kind: CardKind;
  /** An entry's key, a row's range, a pin's number or a table's id. */
  key: string;
  /** A deck's number of cards, as it was typed. */
  size?: string;
}

export interface Choice {
  picks: Picked[];
  isFolded: boolean;
}

export const idOf = ({ kind, key }: Picked): string => `${kind} ${key}`;

export const withoutRepeats = (picks: Picked[]): Picked[] => [
  ...new Map(picks.map((one) => [idOf(one), one])).values(),
];

export function choiceIn(search: URLSearchParams): Choice {
  const picks = [...search].flatMap(([name, value]): Picked[] => {
    const kind = CARD_KINDS.find((one) => one === name);
    const [key, size] = kind === 'deck' ? value.split('*') : [value];
    return kind && key ? [{ kind, key, ...(size && { size }) }] : [];
  });
  return { picks: withoutRepeats(picks), isFolded: search.get('layout') === 'folded' };
}

/** With its question mark, unless it is empty. */
export function searchFor({ picks, isFolded }: Choice): string {
  const search = new URLSearchParams(picks.map(({ kind, key, size }) => [kind, size ? `${key}*${size}` : key]));
  if (isFolded) search.set('layout', 'folded');
  return `?${search}`.replaceAll('%2F', '/').replace(/^\?$/, '');
}
