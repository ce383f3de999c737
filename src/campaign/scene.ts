import { lastingMarks } from '../play/time.ts';
import type { CampaignState, Change } from './campaign.ts';

/** Begins a scene with a heading of its own. `screen` is where it is played, if anywhere. */
export const withScene = (
  state: CampaignState,
  name: string,
  screen?: string,
): Required<Pick<Change, 'state' | 'lines'>> => ({
  state: { ...state, marks: lastingMarks(state.marks) },
  lines: [{ title: 'Scene', text: name, scene: name, ...(screen && { screen }) }],
});
