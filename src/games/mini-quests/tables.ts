import {
  cellNumber,
  cellSpans,
  defineTags,
  FURNITURE_NAMES,
  needsOfEach,
  nodesOn,
  plainText,
  tableIn,
  type Library,
  type Needs,
  type Result,
} from 'rollbook/game';

export const TABLES = {
  activation: 'mini-quests/activation',
  aftermath: 'mini-quests/aftermath',
  awareness: 'mini-quests/awareness',
  behaviour: 'mini-quests/behaviour',
  chamber: 'mini-quests/chamber',
  corridor: 'mini-quests/corridor',
  morale: 'mini-quests/morale',
  placement: 'mini-quests/placement',
  portalCount: 'mini-quests/portal-count',
  room: 'mini-quests/room',
  section: 'mini-quests/section',
  shop: 'mini-quests/shop',
  wall: 'mini-quests/wall',
  wandering: 'mini-quests/wandering',
};

export const CHAMBER_TAGS = defineTags('chamber');
export const PORTAL_TAGS = defineTags('door', 'loud', 'stairs', 'wide', 'bars');
/** A tile's size is in squares. */
export const TILE_TAGS = defineTags('wide NUMBER', 'long NUMBER', ...FURNITURE_NAMES);
export const ORIENTATION_TAGS = defineTags('side');
export const WALL_TAGS = defineTags('left', 'right');
export const WANDERING_TAGS = defineTags('monsters');
export const MORALE_TAGS = defineTags('routs');

export const NEEDS: Needs = {
  [TABLES.chamber]: { tags: CHAMBER_TAGS.forms },
  ...needsOfEach([TABLES.portalCount, 'mini-quests/portal'], { tags: PORTAL_TAGS.forms }),
  ...needsOfEach([TABLES.corridor, TABLES.room], { tags: TILE_TAGS.forms, tagsOptional: true }),
  'mini-quests/orientation': { tags: ORIENTATION_TAGS.forms, tagsOptional: true },
  [TABLES.wall]: { tags: WALL_TAGS.forms, tagsOptional: true },
  [TABLES.wandering]: { tags: WANDERING_TAGS.forms },
  [TABLES.morale]: { tags: MORALE_TAGS.forms },
  [TABLES.shop]: { columns: 3, reads: ['numbers'] },
};

const cellsIn = (library: Library, id: string): string[][] =>
  tableIn(library, id).rows.map((row) => cellSpans(row, { library }).map(plainText));

/** The yes-or-no questions of a flowchart. Its last row, taken when all are answered no, has none. */
export const questionsIn = (library: Library, id: string): string[] =>
  cellsIn(library, id)
    .slice(0, -1)
    .map(([question]) => question!);

export interface Ware {
  name: string;
  cost: number;
  effect: string;
}

/** The shop's columns are name, cost and effect. */
export const waresIn = (library: Library): Ware[] =>
  tableIn(library, TABLES.shop).rows.map((row) => {
    const [name = '', , effect = ''] = cellSpans(row, { library }).map(plainText);
    return { name, cost: cellNumber(row.cells[1]) ?? 0, effect };
  });

/** What a result's rolls on the shop came to. */
export const findsIn = (result: Result, library: Library): Ware[] =>
  nodesOn(result, TABLES.shop).flatMap(({ landing }) => waresIn(library)[landing!.row] ?? []);
