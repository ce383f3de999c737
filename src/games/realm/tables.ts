// The Realm Crawl's tables, what it needs of them, and what it reads from them without rolling.
import {
  defineTags,
  indexFor,
  likelihoodsOf,
  needsOfEach,
  rowName,
  tableIn,
  type Library,
  type Needs,
  type Value,
} from 'rollbook/game';
import { ELEMENT_TABLES } from '../6d12/dice.ts';
import { BESTIARY_NEEDS } from '../fights/foes.ts';

export const TABLES = {
  weather: 'wilderness/weather',
  fate: 'fortune/fate',
  terrain: 'wilderness/terrain',
  nextHex: 'wilderness/next-hex',
  feature: '6d12/wilderness-feature',
  storyPoint: 'realm/story-point',
  campsite: 'realm/campsite',
  disturbed: 'realm/disturbed',
  camp: 'realm/camp',
  disturbance: 'realm/disturbance',
};

export const REWARD_TAGS = defineTags('clue', 'inspiration');
export const NIGHT_TAGS = defineTags(...REWARD_TAGS.forms, 'no rest');
/** How a terrain is drawn, and the symbol for a feature. */
export const LOOK_TAGS = defineTags(
  'forest',
  'plains',
  'farmland',
  'hills',
  'mountains',
  'ice',
  'swamp',
  'desert',
  'river',
  'lake',
  'coast',
  'ocean',
  'town',
);
export type Look = (typeof LOOK_TAGS.forms)[number];
export const SITE_TAGS = defineTags('camp', 'castle', 'cave', 'monument', 'ruins', 'settlement');
export const SIZE_TAGS = defineTags('small', 'large');
const CAMPSITE_TAGS = defineTags('dc NUMBER');
const MARGIN_TAGS = defineTags('margin NUMBER');

export const NEEDS: Needs = {
  ...BESTIARY_NEEDS,
  ...needsOfEach(ELEMENT_TABLES, { tags: REWARD_TAGS.forms, reads: ['nothing'] }),
  ...needsOfEach([TABLES.fate, '6d12/clue-found', 'realm/insight'], { tags: REWARD_TAGS.forms }),
  ...needsOfEach([TABLES.weather, TABLES.storyPoint], { tags: REWARD_TAGS.forms, reads: ['names'] }),
  ...needsOfEach([TABLES.camp, TABLES.disturbance], { tags: NIGHT_TAGS.forms, tagsOptional: true, reads: ['names'] }),
  [TABLES.terrain]: { tags: LOOK_TAGS.forms, tagsOptional: true, reads: ['names'] },
  [TABLES.nextHex]: { reads: ['names'] },
  [TABLES.feature]: { tags: [...SITE_TAGS.forms, ...SIZE_TAGS.forms], tagsOptional: true },
  [TABLES.campsite]: { tags: CAMPSITE_TAGS.forms },
  [TABLES.disturbed]: { tags: MARGIN_TAGS.forms },
};

/** How far one Clue Point moves a story point roll. */
export const CLUE_SHIFT = 10;

const rowsOf = (library: Library, id: string) => tableIn(library, id).rows;

export const terrains = (library: Library) => rowsOf(library, TABLES.terrain).map(rowName);

/** Absent if the environment's row has no tag such as "dc 8". */
export function campsiteDc(library: Library, environment: Value): number | undefined {
  const rows = rowsOf(library, TABLES.campsite);
  return CAMPSITE_TAGS.number(rows[indexFor(rows, environment)], 'dc');
}

/** The modifier for the night's roll. Each row is tagged with the least margin that earns it; failure has no tag. */
export function campsiteModifier(library: Library, margin: number): number | undefined {
  const table = tableIn(library, TABLES.disturbed);
  const least = table.rows.map((row) => MARGIN_TAGS.number(row, 'margin') ?? -Infinity);
  if (!least.some(Number.isFinite)) return undefined;
  return likelihoodsOf(table)[least.indexOf(Math.max(...least.filter((one) => one <= margin)))]?.modifier;
}
