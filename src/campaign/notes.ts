import type { CampaignState, Change } from './campaign.ts';

export const withNote = (state: CampaignState, text: string): Change => ({
  state,
  lines: [{ title: 'Note', text, note: true }],
});
