// The campaign notes which entries are pins or clues, so that neither needs a search of the journal.
import { nodesOf } from '../roll/result.ts';
import { SEEKS_CLUES } from '../roll/state.ts';
import type { CampaignState, Entry, Listed } from './campaign.ts';

const isClue = ({ roll }: Entry) =>
  roll && nodesOf(roll.result).some(({ table, tags }) => table?.startsWith('clues/') || tags?.includes('clue'));

/** The lists once these entries are written, or (as `undefined`) removed. */
export function withLists(state: CampaignState, entries: Map<number, Entry | undefined>, time: number): CampaignState {
  function listed(list: Listed | undefined, belongs: (entry: Entry) => unknown) {
    for (const [number, entry] of entries) {
      if (entry && belongs(entry)) list = { ...list, [number]: time };
      else if (list?.[number] !== undefined) delete (list = { ...list })[number];
    }
    return list;
  }
  return {
    ...state,
    pins: listed(state.pins, ({ pin }) => pin),
    clues: listed(state.clues, (entry) => state.values[SEEKS_CLUES] && isClue(entry)),
  };
}
