// What a player has written on a sheet. Its author may edit the sheet at any time, and none of that is lost.
import type { CampaignState, Written } from './campaign.ts';
import { isRecord } from './format.ts';

/** A blank, a box or a cell. */
export type FieldName = { id: string } & Omit<Written, 'value'>;

export type WrittenSheet = Record<string, Written>;

export interface Placed {
  /** By the id of its field. */
  values: Map<string, Written['value']>;
  /** By the id that it is stored under: whatever has no field any more. */
  leftovers: WrittenSheet;
}

const isWritten = (stored: unknown) => isRecord(stored) && Array.isArray(stored.aliases) && Boolean(stored.value);

export const writtenOn = (state: CampaignState, sheet: string): WrittenSheet =>
  Object.fromEntries(Object.entries(state[`sheet/${sheet}`] ?? {}).filter(([, one]) => isWritten(one)));

/** For each field, the id that its writing is stored under. */
function storedIds(written: WrittenSheet, fields: FieldName[]): Map<string, string> {
  const ids = new Set(fields.map(({ id }) => id));
  const found = new Map(Object.keys(written).flatMap((id) => (ids.has(id) ? [[id, id]] : [])));
  const strays = new Map(Object.entries(written).filter(([id]) => !ids.has(id)));
  // A field's first alias is the surest.
  for (const rank of [0, 1]) {
    for (const { id, aliases } of strays.size > 0 ? fields : []) {
      const alias = aliases[rank];
      const [old] = [...strays].find(([, one]) => alias && one.aliases[rank] === alias) ?? [];
      if (old === undefined || found.has(id)) continue;
      found.set(id, old);
      strays.delete(old);
    }
  }
  return found;
}

export function placed(written: WrittenSheet, fields: FieldName[]): Placed {
  const stored = storedIds(written, fields);
  const used = new Set(stored.values());
  return {
    values: new Map([...stored].map(([id, old]) => [id, written[old]!.value])),
    leftovers: Object.fromEntries(Object.entries(written).filter(([id]) => !used.has(id))),
  };
}

/** With no `value`, the field is rubbed out. All the rest is stored under today's ids, ready for the next edit. */
export function withWritten(
  state: CampaignState,
  sheet: string,
  fields: FieldName[],
  id: string,
  value?: Written['value'],
): CampaignState {
  const before = writtenOn(state, sheet);
  const { values, leftovers } = placed(before, fields);
  values.set(id, value ?? '');
  const kept = fields.flatMap(({ id: own, label, aliases }): [string, Written][] => {
    const now = values.get(own);
    // Undo stores only what is not the very same object.
    const isSame = before[own]?.value === now && String(before[own]?.aliases) === String(aliases);
    return now ? [[own, isSame ? before[own]! : { value: now, label, aliases }]] : [];
  });
  const { [id]: _rubbedOut, ...others } = leftovers;
  return { ...state, [`sheet/${sheet}`]: { ...others, ...Object.fromEntries(kept) } };
}
