import type { Entry } from '../../campaign/campaign.ts';
import { showEntry } from '../tray/state.ts';

/** Shows in the tray what a step has written, for one that was taken away from its own screen. */
export function showLatest(entries?: Entry[]) {
  if (entries?.[0]) showEntry(entries[0].number);
}
