import { useEffect } from 'preact/hooks';
import { lastingMarks } from '../../play/time.ts';
import { withMarks } from '../../roll/state.ts';
import { inOrder } from '../../table/order.ts';
import { Fold } from '../controls/Fold.tsx';
import { act } from '../store/act.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { tableUrl } from '../url.ts';

const erase = (id: string) =>
  act('erasing the marks', (state) => ({ state: { ...state, marks: withMarks(state.marks, id, []) } }));

export function Marks() {
  const marks = Object.entries(lastingMarks(store.view.campaign.state.marks)).filter(([, rows]) => rows.length > 0);
  // For their titles. A table that has left the site goes by its id.
  useEffect(() => void Promise.allSettled(marks.map(([id]) => loadTables(id))), [store.view]);
  if (marks.length === 0) return null;
  return (
    <Fold title="Marks" gist={marks.flatMap(([, rows]) => rows).length}>
      <ul class="list">
        {marks.map(([id, rows]) => {
          const title = library.tables.get(id)?.title;
          return (
            <li key={id}>
              <span>
                {title ? <a href={tableUrl(id)}>{title}</a> : id}{' '}
                <small class="note">{rows.toSorted(inOrder).join(', ')}</small>
              </span>
              <button type="button" aria-label={`Erase the marks on ${title ?? id}`} onClick={() => erase(id)}>
                Erase
              </button>
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}
