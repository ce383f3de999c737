// Play that could not be saved at once must not undo what another tab has saved in the meantime.
import type { Campaign, CampaignState } from './campaign.ts';
import type { Edit } from './edit.ts';
import { isRecord } from './format.ts';
import { same } from './same.ts';

const missingFrom = (list: unknown[]) => (item: unknown) => !list.some((other) => same(other, item));

/** Both sides' changes. A game, the party, a card or a single value that both changed cannot be split, so ours stands. */
function merged(base: unknown, ours: unknown, theirs: unknown, path = ''): unknown {
  if (same(base, ours)) return theirs;
  if (same(base, theirs) || /^\/(play|party|cards\/)/.test(path)) return ours;
  if (isRecord(ours) && isRecord(theirs)) {
    const keys = Object.keys({ ...theirs, ...ours });
    const fields = keys.map((key) => [
      key,
      merged((base as typeof ours | undefined)?.[key], ours[key], theirs[key], `${path}/${key}`),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (!Array.isArray(ours ?? theirs)) return ours;
  const [was, mine, other] = [base ?? [], ours ?? [], theirs ?? []] as [unknown[], unknown[], unknown[]];
  const dropped = was.filter(missingFrom(mine));
  return [...other.filter(missingFrom(dropped)), ...mine.filter(missingFrom([...was, ...other]))];
}

/** Our state, with the entries and places that we added numbered after theirs. */
function renumbered({ before, after }: Edit, stored: Campaign, entry: (number: number) => number): CampaignState {
  const known = new Set(before.state.places.map(({ id }) => id));
  const highest = Math.max(0, ...known, ...stored.state.places.map(({ id }) => id));
  const place = (id: number) => (known.has(id) ? id : id + highest);
  const state: CampaignState = { ...after.state, cleared: entry(after.state.cleared) };
  state.places = state.places.map((one) => ({ ...one, id: place(one.id) }));
  for (const list of ['pins', 'clues'] as const) {
    state[list] &&= Object.fromEntries(Object.entries(state[list]).map(([at, time]) => [entry(Number(at)), time]));
  }
  for (const key of Object.keys(state).filter((name) => name.startsWith('play/')) as `play/${string}`[]) {
    const screen = state[key];
    if (!screen) continue;
    state[key] = { ...screen, entries: screen.entries.map(entry), place: screen.place && place(screen.place) };
  }
  return state;
}

/** The edit as it applies to the campaign that is stored now. */
export function rebased(edit: Edit, stored: Campaign): Edit {
  const { before, after, entries } = edit;
  if (same(before, stored)) return edit;
  const ahead = Math.max(0, stored.written - before.written);
  const moved = (number: number) => (number > before.written ? number + ahead : number);
  const state = merged(before.state, renumbered(edit, stored, moved), stored.state) as CampaignState;
  // A place that both sides changed is kept twice over.
  let free = Math.max(0, ...state.places.map(({ id }) => id));
  state.places = state.places.map((place, at, all) =>
    all.findLastIndex(({ id }) => id === place.id) === at ? place : { ...place, id: ++free },
  );
  return {
    label: edit.label,
    before: stored,
    after: { ...stored, state, written: after.written + ahead },
    entries: new Map([...entries].map(([at, entry]) => [moved(at), entry && { ...entry, number: moved(at) }])),
  };
}
