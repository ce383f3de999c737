import type { Entry } from '../../compendium/entry.ts';
import { pictureNameOf } from '../../compendium/pictures.ts';
import type { Library } from '../../table/table.ts';
import { loadWholeCompendium } from '../compendium/load.ts';
import { loadPictures } from '../pictures/load.ts';
import { builtInLibrary } from '../table-store/built-in.ts';
import { loadOwnTables } from '../table-store/load.ts';

/** All that a handout can draw on. It has the player's own tables but not their pins, so a seed always gives the same. */
export async function loadForHandout() {
  const [site, own, compendium, pictures] = await Promise.all([
    builtInLibrary(),
    loadOwnTables(),
    loadWholeCompendium(),
    loadPictures(),
  ]);
  const library: Library = {
    tables: new Map([...site.tables.values(), ...(own?.tables ?? [])].map((table) => [table.id, table])),
    variables: { ...site.variables, ...own?.variables },
  };
  return { library, compendium, pictures, pictureOf: (entry: Entry) => pictures[pictureNameOf(entry)]! };
}

export type Supplies = Awaited<ReturnType<typeof loadForHandout>>;
