import { defineTags, DOOR_KINDS, FURNITURE_NAMES, needsOfEach, ROOM_SHAPES, type Needs } from 'rollbook/game';
import { sixD12 } from '../6d12/rules.ts';
import { TABLES } from './dungeon.ts';

/** Where the ways on are. They go with a row's links in order, and the last three each make more than one of a link. */
export const SIDES = ['ahead', 'left', 'right', 'halfway', 'inside', 'both sides', 'two ahead', 'each wall'] as const;
export type Side = (typeof SIDES)[number];

/**
 * An area is `wide` so many feet, and is drawn by following `forward` and `turn` in order.
 * A bare "forward" goes as far as the row's first dice.
 */
export const AREA_TAGS = defineTags(
  'wide NUMBER',
  'forward',
  'forward NUMBER',
  'turn left',
  'turn right',
  'secret',
  'loops back',
  ...SIDES,
  ...ROOM_SHAPES,
  ...FURNITURE_NAMES,
);
export const DOOR_TAGS = defineTags(...DOOR_KINDS);
export const STAIR_TAGS = defineTags('up');

export const NEEDS: Needs = {
  ...(sixD12.needs as Needs),
  ...needsOfEach(['dungeon/passage', 'dungeon/room', TABLES.last, TABLES.villains], {
    tags: AREA_TAGS.forms,
    tagsOptional: true,
  }),
  'dungeon/door': { tags: DOOR_TAGS.forms, tagsOptional: true },
  'dungeon/stairs': { tags: STAIR_TAGS.forms, tagsOptional: true },
};
