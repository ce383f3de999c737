import type { CampaignState } from './campaign.ts';

const ENDINGS_KEPT = 100;

export const withEffectEnded = (state: CampaignState, id: string): CampaignState => ({
  ...state,
  effects: state.effects.filter((effect) => effect.id !== id),
  ended: [...state.ended, id].slice(-ENDINGS_KEPT),
});
