import { defineTags, needsOfEach, type Library, type Needs } from 'rollbook/game';

export const DISTRICT = 'settlement/district';
export const MERCHANTS = 'settlement/merchants/';
export const WARES = 'settlement/wares/';

/** A merchant "sells" the wares of the table of that name. A "service" does not go in the pack. */
export const MERCHANT_TAGS = defineTags('sells WORDS');
export const WARE_TAGS = defineTags('service');
export const BLOCK_TAGS = defineTags('blocks NUMBER');
/** With "forward", a street runs as far as its row's first dice. The sides are its ways on. */
export const STREET_TAGS = defineTags('junction', 'forward', 'left', 'ahead', 'right', 'square', 'dead end');

/** There is a kind of district for each table of merchants, so a player can add kinds. */
export const kindTags = ({ tables }: Library) =>
  defineTags(...[...tables.keys()].flatMap((id) => (id.startsWith(MERCHANTS) ? id.slice(MERCHANTS.length) : [])));

export function needsIn(library: Library): Needs {
  const kinds = kindTags(library).forms;
  const lists = ['district-count', 'town-district', 'village-district'].map((name) => `settlement/${name}`);
  const ids = [...library.tables.keys()];
  const wares = ids.filter((id) => id.startsWith(WARES));
  // A table of merchants that sell nothing keeps whatever tags it likes.
  const sellers = ids.filter(
    (id) => id.startsWith(MERCHANTS) && library.tables.get(id)!.rows.some((row) => MERCHANT_TAGS.has(row, 'sells')),
  );
  return {
    ...needsOfEach(sellers, { tags: wares.map((id) => `sells ${id.slice(WARES.length)}`), tagsOptional: true }),
    ...needsOfEach(wares, { tags: WARE_TAGS.forms, tagsOptional: true }),
    // A row's words hold the check that is rolled, but the built-in rows, and so copies of them, repeat it in tags.
    [DISTRICT]: { tags: [...kinds, 'dc NUMBER', 'plus wealth'], reads: ['names'] },
    ...needsOfEach(lists, { tags: [...kinds, ...BLOCK_TAGS.forms] }),
    'settlement/size': { reads: ['names'] },
    'settlement/street': { tags: STREET_TAGS.forms },
  };
}
