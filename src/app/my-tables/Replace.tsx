import { useState } from 'preact/hooks';
import type { OwnTable } from '../../campaign/database.ts';
import { setReplaced } from '../../campaign/own-tables.ts';
import { Fault } from '../../dice/fault.ts';
import { titleFromId } from '../../table/compile.ts';
import { byTitle } from '../../table/order.ts';
import type { Library } from '../../table/table.ts';
import { Alert } from '../controls/Alert.tsx';
import { Fold } from '../controls/Fold.tsx';
import { transactUndoably } from '../store/transact.ts';
import { folderOf, ownRoute } from '../url.ts';
import { compiled } from './compile.ts';
import { useTask } from './use-task.ts';

/** The one way that a built-in table comes to be replaced. */
export function Replace({ own, kept, base }: { own: OwnTable; kept: OwnTable[]; base: Library }) {
  const [chosen, setChosen] = useState('');
  const { error, run } = useTask();
  const tables = [...base.tables.values()].toSorted(byTitle);
  const folders = [...new Set(tables.map(({ id }) => folderOf(id)))].toSorted();
  const titleOf = (id: string) => base.tables.get(id)?.title ?? id;

  const setTo = (label: string, id?: string) =>
    transactUndoably({ label, route: ownRoute(own.id) }, (all) => setReplaced(all, own.id, id));

  async function replace() {
    const others = kept.map((one) => (one.replaces === chosen ? { ...one, replaces: undefined } : one));
    const tried = others.map((one) => (one.id === own.id ? { ...one, replaces: chosen } : one));
    const [problem] = compiled(tried, base).listed.find(({ id }) => id === own.id)!.problems;
    if (problem) throw new Fault(problem.message);
    await setTo(`replacing ${titleOf(chosen)}`, chosen);
  }

  if (own.replaces) {
    return (
      <div class="replacing">
        <p class="note">
          {base.tables.has(own.replaces)
            ? `This replaces the built-in “${titleOf(own.replaces)}” everywhere on this site.`
            : `This replaced "${own.replaces}", which this site no longer has.`}
        </p>
        <button type="button" onClick={() => run(() => setTo('stopping the replacement'))}>
          Stop replacing it
        </button>
        <Alert message={error} />
      </div>
    );
  }
  return (
    <Fold title="Replace a built-in table">
      <p class="note">Whatever rolls that table will roll yours, everywhere on this site, until you stop it.</p>
      <div class="actions">
        <select
          aria-label="Built-in table"
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          value={chosen}
        >
          <option value="">Choose a table</option>
          {folders.map((folder) => (
            <optgroup label={folder === '_' ? 'Other' : titleFromId(folder)}>
              {tables.map(({ id, title }) => folderOf(id) === folder && <option value={id}>{title}</option>)}
            </optgroup>
          ))}
        </select>
        <button type="button" disabled={!chosen} onClick={() => run(replace)}>
          Replace it
        </button>
      </div>
      <Alert message={error} />
    </Fold>
  );
}
