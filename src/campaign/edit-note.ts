import type { CampaignState, Change, Entry } from './campaign.ts';
import { withNote } from './notes.ts';

/** Rewords a note. If it was changed or deleted after the player began, their words become a new note, so neither is lost. */
export const withNoteEdited = (state: CampaignState, seen: Entry, stored: Entry | undefined, text: string): Change =>
  stored?.text === seen.text && stored.number > state.cleared
    ? { state, rewritten: [{ ...stored, text }] }
    : withNote(state, text);
