import type { Roll } from '../roll/roll.ts';
import { FRESH, type RollState } from '../roll/state.ts';

/** The version of what is stored. Raising it needs a migration from each earlier one. */
export const FORMAT = 1;

export interface CampaignState extends RollState {}

export interface Campaign {
  id: string;
  format: number;
  name: string;
  /** How many journal entries have ever been written; the next takes the following number. */
  written: number;
  state: CampaignState;
}

/** A line of the journal. It keeps the words that were rolled, whatever becomes of the table. */
export interface Line {
  title: string;
  text: string;
  roll?: Roll;
}

export interface Entry extends Line {
  campaign: string;
  number: number;
  time: number;
}

/** What one action does to a campaign. */
export interface Change {
  state: CampaignState;
  lines?: Line[];
  /** Entries that take the place of those with their numbers. */
  rewritten?: Entry[];
}

export const newCampaign = (id: string, name: string): Campaign => ({
  id,
  format: FORMAT,
  name,
  written: 0,
  state: FRESH,
});
