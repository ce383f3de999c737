import type { Campaign, Change, Entry } from './campaign.ts';
import { withEffectsOf } from './effects.ts';
import { withLists } from './lists.ts';

/** A campaign before and after a change, and the entries that the change wrote or (as `undefined`) removed. */
export interface Edit {
  label: string;
  before: Campaign;
  after: Campaign;
  entries: Map<number, Entry | undefined>;
}

export function editOf(label: string, before: Campaign, change: Change, time: number): Edit {
  const { state, lines = [], reserved = 0, rewritten = [], removed = [] } = change;
  const added = lines.map((line, at) => ({ ...line, campaign: before.id, number: before.written + 1 + at, time }));
  const written = [...rewritten.map((entry) => ({ ...entry, campaign: before.id })), ...added];
  const entries = new Map([
    ...removed.map((number) => [number, undefined] as const),
    ...written.map((entry) => [entry.number, entry] as const),
  ]);
  const after = withLists(withEffectsOf(state, written), entries, time);
  return {
    label,
    before,
    entries,
    after: { ...before, state: after, written: before.written + added.length + reserved },
  };
}

/** Edits that follow one another, as one. */
export const joined = (edits: Edit[]): Edit => ({
  label: edits.length > 1 ? `the last ${edits.length} changes` : edits[0]!.label,
  before: edits[0]!.before,
  after: edits.at(-1)!.after,
  entries: new Map(edits.flatMap((edit) => [...edit.entries])),
});

/** These entries as the edit leaves them, newest first. */
export function edited(entries: Entry[], edit: Edit): Entry[] {
  const all = new Map([...entries.map((entry) => [entry.number, entry] as const), ...edit.entries]);
  return [...all.values()].filter((entry) => entry !== undefined).toSorted((a, b) => b.number - a.number);
}
