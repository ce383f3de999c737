import type { Played, Rules } from '../play/referee.ts';
import type { CampaignState, Change, Effect, ScreenState } from './campaign.ts';
import { withoutEffectsOf } from './effects.ts';
import { withEffectEnded } from './end-effect.ts';
import { changedEntries, newEntries } from './step-entries.ts';

export type AnyRules = Pick<Rules<unknown, never>, 'name' | 'start'>;

export const screenStateOf = (state: CampaignState, { name, start }: AnyRules): ScreenState =>
  state[`play/${name}`] ?? { game: start, entries: [] };

const passedIn = ({ last }: Pick<ScreenState, 'last'>) => (last && 'passed' in last ? last.passed : []) as Effect[];

function withEffectBack(state: CampaignState, effect: Effect): CampaignState {
  return { ...state, effects: [...state.effects, effect], ended: state.ended.filter((id) => id !== effect.id) };
}

const notIn = (effects: Effect[]) => (effect: Effect) => !effects.some(({ id }) => id === effect.id);

/** Ends the effects that a step has `passed`, and brings back any that it ended only `before` it was overruled. */
export function withEffectsPassed(state: CampaignState, before: Effect[], passed: Effect[]): CampaignState {
  const revived = before.filter(notIn(passed)).reduce(withEffectBack, state);
  return passed.filter(notIn(before)).reduce((now, { id }) => withEffectEnded(now, id), revived);
}

/** Writes a step of play into the campaign. An overruled step's entries and effects take the place of its earlier ones. */
export function withPlayed(
  state: CampaignState,
  rules: AnyRules,
  played: Played<unknown, unknown>,
  nextEntry: number,
  overruled = false,
): Change {
  const before = screenStateOf(state, rules);
  const isNew = !overruled && played.lines.length > 0;
  const writing = { screen: rules.name, nextEntry, cleared: state.cleared, now: Date.now() };
  const { placing, ...entries } = isNew ? newEntries(played, writing) : changedEntries(before, played, writing);
  const kept = overruled ? withoutEffectsOf(state, before.last?.lines ?? []) : state;
  const { values, marks, cards } = played.state;
  return {
    ...entries,
    state: {
      ...withEffectsPassed(kept, isNew ? [] : passedIn(before), passedIn(played.play)),
      values,
      marks,
      ...(cards && { cards }),
      [`play/${rules.name}`]: { ...played.play, ...placing, place: before.place },
    },
  };
}

export function withHeroNamed(state: CampaignState, at: number, name: string): CampaignState {
  const party = Array.from({ length: Math.max(state.party.length, at + 1) }, (_, one) => state.party[one] ?? '').with(
    at,
    name,
  );
  return { ...state, party: party.slice(0, party.findLastIndex(Boolean) + 1) };
}
