import { defineTags, type Needs, type Result } from 'rollbook/game';
import { HAZARDS, SHAPES } from './cavern.ts';

export const START_TAGS = defineTags('cave', 'tunnel', ...HAZARDS);
export const SHAPE_TAGS = defineTags(...SHAPES);
export const HAZARD_TAGS = defineTags(...HAZARDS);
export const FLOW_TAGS = defineTags('alongside');
export const TURN_TAGS = defineTags('turn NUMBER');

/** A tunnel is drawn by following these in order: "forward" is in feet, and "turn" in degrees clockwise. */
export const TUNNEL_TAGS = defineTags(
  'forward NUMBER',
  ...TURN_TAGS.forms,
  'branch left',
  'branch right',
  'winding',
  'hairpin',
  'chamber',
  'chasm',
  ...HAZARDS,
);
export type TunnelTag = ReturnType<typeof TUNNEL_TAGS.on>[number];

/** The chamber or chasm that a tunnel's row leads to, if it has no tunnel to walk first. */
export function hollowAtOnce(result: Result): 'chamber' | 'chasm' | undefined {
  const [first, ...more] = TUNNEL_TAGS.on(result);
  return more.length === 0 && (first?.name === 'chamber' || first?.name === 'chasm') ? first.name : undefined;
}

export const NEEDS: Needs = {
  'cavern/start': { tags: START_TAGS.forms },
  'cavern/tunnel': { tags: TUNNEL_TAGS.forms },
  'cavern/hairpin': { tags: TURN_TAGS.forms },
  'cavern/flow': { tags: FLOW_TAGS.forms, tagsOptional: true },
  'cavern/chamber': { tags: SHAPE_TAGS.forms },
  // The map follows this table's links, but the built-in rows, and so copies of them, have these tags.
  'cavern/below': { tags: ['tunnel', 'chamber'] },
};
