// Puts what the dice gave for a section on the level's map.
import {
  ahead,
  bareSquares,
  compass,
  furnish,
  headlineOf,
  isFurniture,
  laneOf,
  middleOf,
  nearest,
  nodesOf,
  rectMiddle,
  SQUARE,
  squaresOf,
  textOf,
  type Door,
  type Doorway,
  type Rect,
  type Result,
  type Turn,
} from 'rollbook/game';
import type { Delve } from './quest.ts';
import { ORIENTATION_TAGS, PORTAL_TAGS, TABLES, TILE_TAGS, WALL_TAGS } from './tables.ts';
import { laid, portalIn, type Laid, type Portal, type Section, type Size, type Tile } from './tiles.ts';

/** No side of a tile is drawn longer than this. */
const LONGEST = 16;
const FOOT: Doorway = { start: [0, -1], heading: 0, width: 2 };

export const STAIRWELL: Section = {
  number: 0,
  sheet: 1,
  name: 'Stairwell',
  text: 'The warband starts here.',
  tiles: [{ rect: { x: 0, y: 0, width: 2, height: 2 }, things: [{ kind: 'stairs', at: [5, 6], heading: 0 }] }],
  doors: [],
  marks: [],
};
export const FIRST_PORTAL: Portal = { ...FOOT, section: 0, kind: 'door' };

export const doorOf = (portal: Portal): Door => ({
  kind: portal.kind,
  at: ahead(rectMiddle(laneOf(portal)), portal.heading, -SQUARE / 2),
  heading: portal.heading,
  width: portal.width * SQUARE,
});

export const tilesIn = (result: Result): Result[] =>
  nodesOf(result).filter(({ table, landing }) => landing && (table === TABLES.corridor || table === TABLES.room));

function sizeOf(tile: Result): Size {
  const plain = tile.table === TABLES.room ? 4 : 2;
  const side = (name: 'wide' | 'long', usual: number) =>
    Math.min(LONGEST, Math.max(1, Math.round(TILE_TAGS.number(tile, name) ?? usual)));
  const [width, length] = [side('wide', plain), side('long', 4)];
  return ORIENTATION_TAGS.count(tile, 'side') > 0 ? { width: length, length: width } : { width, length };
}

/** The tiles on a sheet, and the squares behind its unopened doors. */
function takenOn({ sections = [], doors }: Delve, sheet: number): Rect[] {
  const here = sections.filter((section) => section.sheet === sheet);
  return [
    ...here.flatMap(({ tiles }) => tiles.map(({ rect }) => rect)),
    ...doors.flatMap(({ portal }) =>
      portal && here.some(({ number }) => number === portal.section) ? laneOf(portal) : [],
    ),
  ];
}

function furnished(node: Result, { rect, heading }: Laid, number: number): Tile {
  const kinds = TILE_TAGS.on(node)
    .map(({ name }) => name)
    .filter(isFurniture);
  return { rect, things: furnish({ floor: squaresOf(rect), clear: [], heading, seed: number }, kinds) };
}

/** A door is no wider than the tile behind it. */
const narrowed = (portal: Portal, { start, width }: Laid): Portal =>
  width < portal.width ? { ...portal, start, width } : portal;

export const withLast = (delve: Delve, change: (section: Section) => Partial<Section>): Delve => ({
  ...delve,
  sections: delve.sections!.with(-1, { ...delve.sections!.at(-1)!, ...change(delve.sections!.at(-1)!) }),
});

/** A door from before the map, or one with no space behind it, begins a new sheet. */
export function withSection(delve: Delve, portal: Portal | undefined, results: Result[], turn: Turn): [Delve, Laid[]] {
  const { sections = [], section: number } = delve;
  const nodes = results.flatMap(tilesIn);
  const sizes = nodes.length > 0 ? nodes.slice(0, 6).map(sizeOf) : [{ width: 4, length: 4 }];
  const from = sections.find((one) => one.number === portal?.section);
  const joined = from && portal && laid(sizes, [portal], takenOn(delve, from.sheet));
  const tiles = joined || laid(sizes, [FOOT], [])!;
  const sheet = joined ? from.sheet : Math.max(0, ...sections.map((one) => one.sheet)) + 1;
  const moved = joined && tiles.some((tile) => tile.moved) ? 'It is turned or slid to fit.' : '';
  const words =
    joined || sections.length === 0 ? moved : 'There is no space behind that door, so it starts a new sheet.';
  if (words) turn.note('The map', words);

  const entry = doorOf(joined ? narrowed(portal, tiles[0]!) : { ...FIRST_PORTAL, width: 1 });
  const section: Section = {
    number,
    sheet,
    ...(from && { from: from.number }),
    name: headlineOf(results.at(-1)!),
    text: [...results.map((result) => textOf(result)), words].join(' ').trim(),
    tiles: tiles.map((tile, at) => furnished(nodes[at] ?? results[0]!, tile, number)),
    doors: [entry],
    marks: joined ? [] : [{ kind: 'entrance', at: ahead(entry.at, 180, 4), label: from && `From ${from.number}` }],
  };
  const left = (one: Section): Section =>
    one === from && portal && !joined
      ? {
          ...one,
          doors: [...one.doors, doorOf(portal)],
          marks: [...one.marks, { kind: 'feature', at: rectMiddle(laneOf(portal)), label: `To ${number}` }],
        }
      : one;
  return [{ ...delve, sections: [...sections.map(left), section] }, tiles];
}

/** Finds the wall for a portal. Its words say so if that is not the wall that was rolled. */
export function portalFor(
  delve: Delve,
  tiles: Laid[],
  node?: Result,
  wall?: Result,
): { portal?: Portal; words: string } {
  const side = WALL_TAGS.has(wall, 'left') ? -90 : WALL_TAGS.has(wall, 'right') ? 90 : 0;
  const found = portalIn(
    tiles,
    side,
    PORTAL_TAGS.has(node, 'wide') ? 2 : 1,
    takenOn(delve, delve.sections!.at(-1)!.sheet),
  );
  if (!found) return { words: ' (off the map, for want of space)' };
  const { moved, ...doorway } = found;
  const portal: Portal = { ...doorway, section: delve.section, kind: PORTAL_TAGS.has(node, 'bars') ? 'bars' : 'door' };
  return { portal, words: moved && wall ? ` (moved to a ${compass(portal.heading)} wall, for want of space)` : '' };
}

export const withStairwell = (delve: Delve, portal: Portal): Delve =>
  withLast(delve, ({ tiles }) => ({
    tiles: [
      ...tiles,
      { rect: laneOf(portal), things: [{ kind: 'stairs', at: rectMiddle(laneOf(portal)), heading: portal.heading }] },
    ],
  }));

/** Marks the tile where monsters were met. */
export const withMonsters = (delve: Delve, tile: number, kind: 'fight' | 'boss', label: string): Delve =>
  withLast(delve, ({ tiles, marks, text }) => {
    const { rect, things } = tiles.at(tile) ?? tiles[0]!;
    const bare = bareSquares(squaresOf(rect), things);
    const at = middleOf(nearest(bare, ahead(rectMiddle(rect), 135, 6)));
    return { marks: [...marks, { kind, at, label }], text: `${text} Met here: ${label}.` };
  });
