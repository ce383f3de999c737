import { useEffect, useState } from 'preact/hooks';
import { ownTablesIn, type OwnTable } from '../../campaign/database.ts';
import { same } from '../../campaign/same.ts';
import type { Library } from '../../table/table.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { builtInLibrary } from '../table-store/built-in.ts';
import { loadOwnTables } from '../table-store/load.ts';
import type { Listing } from '../table-store/table-store.ts';

/** The kept tables as they are stored, what each compiled to, and the built-in ones beneath them. */
export interface MyTables {
  kept: OwnTable[];
  listed: Listing[];
  base: Library;
}

/** Follows every tab's changes. A roll leaves it as it is, so that nothing is drawn or checked again. */
export function useMyTables(): MyTables | undefined {
  const [tables, setTables] = useState<MyTables>();
  useEffect(() => {
    const builtIn = guarded(builtInLibrary);
    let latestRead = 0;
    async function read() {
      const thisRead = ++latestRead;
      const [base, own] = await Promise.all([builtIn, loadOwnTables().catch(() => guarded(loadOwnTables))]);
      const kept = await store.database.read(ownTablesIn, []);
      const listed = own?.listed ?? [];
      if (!base || thisRead !== latestRead) return;
      setTables((old) => (old && same(old.kept, kept) && same(old.listed, listed) ? old : { kept, listed, base }));
    }
    return store.subscribe(read);
  }, []);
  return tables;
}
