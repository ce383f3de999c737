import type { OwnTable } from '../../campaign/database.ts';
import { deleteTable, eraseTable, undeleteTable } from '../../campaign/own-tables.ts';
import { Alert } from '../controls/Alert.tsx';
import { download } from '../controls/download.ts';
import { Erase } from '../journal/Erase.tsx';
import { eraseDrafts } from '../store/stored-drafts.ts';
import { transact, transactUndoably } from '../store/transact.ts';
import type { Listing } from '../table-store/table-store.ts';
import { url } from '../url.ts';
import { useTask } from './use-task.ts';

interface Props {
  own: OwnTable;
  listing: Listing;
  onEdit(): void;
}

/** All that can be done with a kept table, but for rolling it. */
export function Actions({ own, listing: { id, title, rolls }, onEdit }: Props) {
  const { error, run } = useTask();
  const action = (doing: string, work: typeof deleteTable) => () =>
    run(() => transactUndoably({ label: `${doing} ${title}`, route: '/my-tables/' }, (all) => work(all, id)));
  const erase = () => run(() => transact((all) => eraseTable(all, id)).then(() => eraseDrafts(id)));
  // Delete and Undelete are one button, so that focus stays on it.
  const button = (verb: string, onClick: () => unknown, key = verb) => (
    <button type="button" key={key} aria-label={`${verb} ${title}`} onClick={onClick}>
      {verb}
    </button>
  );
  const save = () => download(`${id.replace(/^my\./, '')}.yaml`, 'application/yaml', own.yaml);
  return (
    <>
      <div class="actions doings">
        {own.deleted
          ? [
              button('Undelete', action('undeleting', undeleteTable), 'Delete'),
              <Erase key="erase" what={`“${title}”`} warning="This cannot be undone." onErase={erase} />,
            ]
          : [
              button('Edit', onEdit),
              rolls && (
                <a
                  key="print"
                  class="button"
                  aria-label={`Print ${title}`}
                  href={url(`/print/tables/?t=${encodeURIComponent(rolls)}`)}
                >
                  Print
                </a>
              ),
              button('Download', save),
              button('Delete', action('deleting', deleteTable)),
            ]}
      </div>
      <Alert message={error} />
    </>
  );
}
