import { defineTags, FURNITURE_NAMES, needsOfEach, type Library, type Needs, type Row } from 'rollbook/game';
import { ENTRANCE, roomTable, ZONES } from './castle.ts';

const SIZES = [1, 2, 3, 4];
const ROOM_TABLES = SIZES.flatMap((size) => ZONES.map((zone) => roomTable({ size }, zone)));

/** A "large" room is twice the size. In the bailey, the "gate" is at the gate, and what is "open" has no walls. */
export const MAP_TAGS = defineTags('large', 'gate', 'open', ...FURNITURE_NAMES);
export const CONDITION_TAGS = defineTags('breaches NUMBER');
export const STAIR_TAGS = defineTags('up', 'down');

/** "to crypt" opens on the set room that is tagged "crypt". */
export const DOOR_TAGS = defineTags('to WORDS');
export const isSetRoom = (row: Row, name = ''): boolean => defineTags(name).has(row, name);

/** A set room of the player's own needs both its tags, so that a slip in either is caught. */
export function needsIn({ tables }: Library): Needs {
  const rows = [ENTRANCE, ...ROOM_TABLES].flatMap((id) => tables.get(id)?.rows ?? []);
  const own = rows
    .flatMap((row) => DOOR_TAGS.argument(row, 'to') ?? [])
    .filter((name) => rows.some((row) => isSetRoom(row, name)));
  const rooms = [...new Set(['antechamber', 'banquet hall', ...own])];
  const doors = rooms.map((name) => `to ${name}`);
  return {
    [ENTRANCE]: { tags: doors },
    'castle/garrison': { tags: ['clue'], tagsOptional: true },
    'castle/condition': { tags: CONDITION_TAGS.forms, tagsOptional: true },
    ...needsOfEach(['castle/stairs', 'castle/hall-stairs'], { tags: STAIR_TAGS.forms }),
    ...needsOfEach(ROOM_TABLES, {
      tags: [...rooms, ...doors, ...STAIR_TAGS.forms, ...MAP_TAGS.forms],
      reads: ['names'],
    }),
  };
}
