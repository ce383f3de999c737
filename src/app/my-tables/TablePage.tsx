import { useEffect, useState } from 'preact/hooks';
import type { OwnTable } from '../../campaign/database.ts';
import { whyNoDeck } from '../../table/deck.ts';
import { cardsUrl } from '../cards/cards-url.ts';
import { Fold } from '../controls/Fold.tsx';
import { UndoButton } from '../controls/Undo.tsx';
import Undone from '../controls/Undone.tsx';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { ownRoute, ownUrl, url } from '../url.ts';
import { Actions } from './Actions.tsx';
import { Editor } from './Editor.tsx';
import { OwnRoller } from './OwnRoller.tsx';
import { Problems } from './Problems.tsx';
import { Replace } from './Replace.tsx';
import { unfinished } from './unfinished.ts';
import type { MyTables } from './use-my-tables.ts';

/** One kept table, at its own address. */
export function TablePage({ id, myTables: { kept, listed, base } }: { id: string; myTables: MyTables }) {
  const own = kept.find((one) => one.id === id);
  const listing = listed.find((one) => one.id === id);
  const [editing, setEditing] = useState<OwnTable | undefined>(() =>
    location.hash === '#edit' || unfinished(id) ? own : undefined,
  );
  const title = listing?.title ?? 'No such table';
  useEffect(() => void (document.title = document.title.replace(/^.*(?= · )/s, () => title)), [title]);

  function close() {
    history.replaceState(null, '', ownUrl(id));
    setEditing(undefined);
  }

  function body() {
    if (editing) {
      // An edit that met another tab's was kept beside it, under a new id.
      const onKept = ([saved]: string[]) => (saved === id ? close() : location.assign(`${ownUrl(saved!)}#both`));
      return (
        <>
          <Editor kept={kept} base={base} editing={editing} onKept={onKept} onCancel={close} />
          <p class="note">
            In a row, <code>{'{2d6}'}</code> rolls dice and <code>{'{roll my.omens}'}</code> rolls another table.
          </p>
          {editing.original && (
            <Fold title="As first pasted">
              <pre tabIndex={0}>{editing.original}</pre>
            </Fold>
          )}
        </>
      );
    }
    if (!own || !listing) return <p>This browser keeps no table at this address. A backup brings tables across.</p>;
    const table = listing.rolls && library.tables.get(listing.rolls);
    return (
      <>
        {location.hash === '#both' && (
          <p class="trouble">Another tab changed this table, so yours was kept as a copy.</p>
        )}
        {own.deleted && <p class="trouble">You deleted this table.</p>}
        <Actions own={own} listing={listing} onEdit={() => setEditing(own)} />
        {store.view.undo?.route === ownRoute(id) && <UndoButton />}
        {store.view.redo?.route === ownRoute(id) && <Undone />}
        <Problems all={listing.problems} kind="problems" />
        {table && <OwnRoller table={table} />}
        {!own.deleted && (
          <div class="unprinted">
            {table && !whyNoDeck(table) && (
              <p class="chips">
                <a href={cardsUrl('deck', table.id)}>Print it as a deck of cards</a>
              </p>
            )}
            <p class="note">
              Your other tables can roll this one with <code>{`{roll ${id}}`}</code>.
            </p>
            <Replace own={own} kept={kept} base={base} />
          </div>
        )}
      </>
    );
  }

  return (
    <>
      <p class="crumb">
        <a href={url('/my-tables/')}>My Tables</a>
      </p>
      <h1>{title}</h1>
      {body()}
    </>
  );
}
