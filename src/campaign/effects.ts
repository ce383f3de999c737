import { nodesOf, textOf, type Result } from '../roll/result.ts';
import type { Line, Roll } from '../roll/roll.ts';
import type { CampaignState, Effect, Entry } from './campaign.ts';

/** A roll that has left an effect. Rerolling and overruling copy the id, so the effects can follow. */
type RollWithId = Roll & { id?: string };

const idOf = ({ roll }: Line) => (roll as RollWithId | undefined)?.id;

function effectOf(node: Result, roll: string): Effect {
  // Its last piece is the sentence that says how long it lasts.
  const pieces = node.pieces.slice(0, -1);
  const [first] = pieces;
  const named = typeof first === 'object' && first.kind === 'bold';
  return {
    id: `${roll} ${node.key}${node.landing?.key}`,
    title: named ? textOf(first).replace(/[.,:]$/, '') : node.label,
    text: textOf({ pieces: named ? pieces.slice(1) : pieces }),
    until: node.until!.replace(/\.$/, ''),
    ...(node.ends && { ends: node.ends }),
  };
}

export function withoutEffectsOf(state: CampaignState, lines: Line[]): CampaignState {
  const rolls = lines.flatMap((line) => idOf(line) ?? []);
  if (rolls.length === 0) return state;
  return { ...state, effects: state.effects.filter(({ id }) => !rolls.includes(id.split(' ')[0]!)) };
}

/** Puts in force what these entries hold, in place of whatever the same rolls held before. */
export function withEffectsOf(before: CampaignState, entries: Entry[]): CampaignState {
  return entries.reduce((earlier, entry) => {
    const state = withoutEffectsOf(earlier, [entry]);
    const roll: RollWithId | undefined = entry.roll;
    const nodes = roll ? nodesOf(roll.result).filter((node) => node.until) : [];
    if (!roll || nodes.length === 0) return state;
    // Set in place, because a play screen's game holds this same roll and may revise it later.
    const id = (roll.id ??= `${entry.number}@${entry.time}`);
    const effects = nodes.map((node) => effectOf(node, id)).filter((effect) => !state.ended.includes(effect.id));
    return { ...state, effects: [...state.effects, ...effects] };
  }, before);
}
