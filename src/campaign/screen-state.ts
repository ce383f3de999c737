import type { Played, Rules } from '../play/referee.ts';
import type { CampaignState, Change, ScreenState } from './campaign.ts';
import { withoutEffectsOf } from './effects.ts';

export type AnyRules = Pick<Rules<unknown, never>, 'name' | 'start'>;

export const screenStateOf = (state: CampaignState, { name, start }: AnyRules): ScreenState =>
  state[`play/${name}`] ?? { game: start, entries: [] };

/** Writes a step of play into the campaign. An overruled step's lines take the place of its earlier ones. */
export function withPlayed(
  state: CampaignState,
  rules: AnyRules,
  played: Played<unknown, unknown>,
  nextEntry: number,
  overruled = false,
): Change {
  const { entries, place, last } = screenStateOf(state, rules);
  const lines = played.journal.map((line) => ({ ...line, screen: rules.name }));
  const written = lines.length > 0 || overruled ? lines.map((_, at) => nextEntry + at) : entries;
  const { values, marks } = played.state;
  const kept = overruled ? withoutEffectsOf(state, last?.lines ?? []) : state;
  return {
    state: { ...kept, values, marks, [`play/${rules.name}`]: { ...played.play, entries: written, place } },
    lines,
    removed: overruled ? entries : [],
  };
}

export function withHeroNamed(state: CampaignState, at: number, name: string): CampaignState {
  const party = Array.from({ length: Math.max(state.party.length, at + 1) }, (_, one) => state.party[one] ?? '').with(
    at,
    name,
  );
  return { ...state, party: party.slice(0, party.findLastIndex(Boolean) + 1) };
}
