import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Reach, referencesIn } from '../../table/reach.ts';
import type { Library, Table } from '../../table/table.ts';
import { showCampaign } from '../roller/show-campaign.ts';
import { library } from '../table-store/table-store.ts';
import { Roller } from '../table/Roller.tsx';

/** The page holds only part of the library, so this covers just what the table rolls. */
function reachOf(table: Table, loaded: Library): Reach {
  const tables = new Map([[table.id, table]]);
  for (const from of tables.values()) {
    for (const { table: id, waits } of referencesIn(from)) if (!waits) tables.set(id, loaded.tables.get(id)!);
  }
  return new Reach({ tables, variables: loaded.variables });
}

/** A table that rolls. It is drawn once, and from then on treated like those that were built into a page. */
export function OwnRoller({ table }: { table: Table }) {
  useLayoutEffect(showCampaign, [table]);
  // The row that a search leads to was not there when the page loaded.
  useLayoutEffect(() => {
    if (location.hash.startsWith('#row-')) location.replace(location.hash);
  }, []);
  return useMemo(() => {
    // A copy, so that tables which arrive later do not draw it again.
    const loaded = { ...library };
    return <Roller key={table} table={table} library={loaded} reach={reachOf(table, loaded)} />;
  }, [table]);
}
