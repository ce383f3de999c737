// Whether what is stored can be played. What cannot is never written over.
import { nodesOf } from '../roll/result.ts';
import { FORMAT, type Campaign, type Entry } from './campaign.ts';

type Fields = Record<string, unknown>;

/** The first turns a campaign of format 1 into format 2, and so on. Entries only ever gain optional fields. */
export const MIGRATIONS: ((campaign: Fields) => Fields)[] = [
  // A place may now hold a key in place of its game.
  (campaign) => campaign,
];

/** An undo step holds pieces of state, so it does not outlive a migration that reshapes them. */
export const UNDOABLE_SINCE = 1;

export type Flaw = 'newer' | 'damaged';

export const FLAWS: Record<Flaw, string> = { newer: 'was saved by a newer Rollbook', damaged: 'is damaged' };

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWords = (value: unknown) => typeof value === 'string';
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const each = (list: unknown, passes: (item: unknown) => boolean) => Array.isArray(list) && list.every(passes);
const hasWords = (value: unknown, ...names: string[]): value is Fields =>
  isRecord(value) && names.every((name) => isWords(value[name]));

const isState = (state: unknown) =>
  isRecord(state) &&
  isRecord(state.values) &&
  isRecord(state.marks) &&
  each(Object.values(state.marks), (rows) => each(rows, isWords)) &&
  each(state.party, isWords) &&
  each(Object.values(state.cards ?? {}), (card) => isRecord(card) && isCount(card.left)) &&
  each(state.places, (place) => hasWords(place, 'screen', 'name') && isCount(place.id)) &&
  each(state.effects, (effect) => hasWords(effect, 'id', 'title', 'text', 'until')) &&
  each(state.ended, isWords) &&
  isCount(state.cleared) &&
  Object.entries(state).every(
    ([key, screen]) => !key.startsWith('play/') || !screen || (isRecord(screen) && each(screen.entries, isCount)),
  );

/** A stored campaign in today's format, or why it cannot be played. */
export function opened(stored: unknown, migrations = MIGRATIONS, format = FORMAT): Campaign | Flaw {
  if (!isRecord(stored) || !isCount(stored.format) || stored.format === 0) return 'damaged';
  if (stored.format > format) return 'newer';
  try {
    const campaign = migrations.slice(stored.format - 1).reduce((older, migrate) => migrate(older), stored);
    const sound = hasWords(campaign, 'id', 'name') && isCount(campaign.written) && isState(campaign.state);
    return sound ? ({ ...campaign, format } as unknown as Campaign) : 'damaged';
  } catch {
    return 'damaged';
  }
}

export function isEntry(stored: unknown): stored is Entry {
  if (!hasWords(stored, 'title', 'text') || !isCount(stored.number) || !isCount(stored.time)) return false;
  const { roll } = stored as Partial<Entry>;
  try {
    return (
      !roll ||
      (isRecord(roll.request.part) &&
        nodesOf(roll.result).every((node) => each(node.throws, isRecord) && each(node.working, isWords)))
    );
  } catch {
    return false;
  }
}

/** A damaged entry stays as it is stored, and shows whatever words it still has. */
export function readableEntry(stored: Entry): Entry {
  const { campaign, number, text, time } = stored;
  if (isEntry(stored)) return stored;
  return { campaign, number, title: 'Damaged entry', text: isWords(text) ? text : '', time: isCount(time) ? time : 0 };
}
