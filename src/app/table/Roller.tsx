import { signed, spoken } from '../../dice/notation.ts';
import { markingRule, throwsDice } from '../../table/heading.ts';
import { likelihoodsOf } from '../../table/likelihood.ts';
import type { Reach } from '../../table/reach.ts';
import { hasRollButton } from '../../table/roll-button.ts';
import type { Library, Table } from '../../table/table.ts';
import type { Values } from '../../table/variable.ts';
import { capitalised, textSpans } from '../../table/wording.ts';
import { tableUrl } from '../url.ts';
import { Apart } from './Notes.tsx';
import { Pickers } from './Pickers.tsx';
import { Rows } from './Rows.tsx';
import { Words } from './Words.tsx';

interface Props {
  table: Table;
  library: Library;
  reach: Reach;
  /** Inside another page, where it needs its title and a long table starts folded. */
  embedded?: boolean;
  folded?: boolean;
  /** Values that are settled for the page that it is on. */
  known?: Values;
}

const UNFOLDED = 24;

function Controls({ table, library, reach }: Props) {
  const { near, far } = reach.pickers(table.id);
  const pickers = (names: string[]) => <Pickers names={names} among={[...near, ...far]} library={library} />;
  if (!hasRollButton(table, library.variables)) {
    return (
      <div class="controls scripted" data-pagefind-ignore>
        {pickers([...near, ...far])}
        <p class="note">Tap the start of a row to take it.</p>
      </div>
    );
  }
  const rolled = throwsDice(table);
  // The level is set once for the site, so only a table that goes by it shows it up front.
  const upFront = (table.kind === 'steps' ? [...near, ...far].slice(0, 1) : near).filter(
    (name) => name !== 'level' || table.kind === 'lookup',
  );
  const tucked = [...near, ...far].filter((name) => !upFront.includes(name));
  return (
    <form class="controls scripted" data-pagefind-ignore>
      <button class="main">{rolled ? `Roll ${spoken(table.by!)}` : 'Roll'}</button>
      {table.likelihood && (
        <label class="field">
          <span>Likelihood</span>
          <select name="likelihood">
            {likelihoodsOf(library.tables.get(table.likelihood)!).map(({ label, modifier }) => (
              <option value={modifier} selected={modifier === 0}>
                {capitalised(label)} {signed(modifier)}
              </option>
            ))}
          </select>
        </label>
      )}
      {pickers(upFront)}
      {rolled && (
        <label class="field">
          <span>Modifier</span>
          <input name="modifier" type="number" placeholder="+0" min={-9999} max={9999} />
        </label>
      )}
      {(rolled || tucked.length > 0) && (
        <details>
          <summary>More</summary>
          <div>
            {pickers(tucked)}
            {rolled && (
              <label class="field">
                <span>Other dice</span>
                <input name="dice" size={6} placeholder={spoken(table.by!)} autocapitalize="none" autocomplete="off" />
              </label>
            )}
          </div>
        </details>
      )}
    </form>
  );
}

/** A table on screen: what it is for, the controls that roll it, and its rows. */
export function Roller(props: Props) {
  const { table, library, known, embedded, folded = embedded && table.rows.length > UNFOLDED } = props;
  const rows = (
    <div class="scroller">
      <Rows table={table} library={library} known={known} live anchored={!embedded} />
    </div>
  );
  return (
    <section
      class={embedded ? 'roller embedded' : 'roller'}
      data-table={table.id}
      data-pagefind-ignore={embedded || undefined}
    >
      {embedded && (
        <p class="name">
          <a href={tableUrl(table.id)}>{table.title}</a>
        </p>
      )}
      {table.about && (
        <p class="about">
          <Words spans={textSpans(table.about, { library })} live names={table.names} />
        </p>
      )}
      <Controls {...props} />
      {table.apart && (
        <p class="note">
          <Apart table={table} library={library} />
        </p>
      )}
      {folded ? (
        <details class="folded">
          <summary>See all {table.rows.length} rows</summary>
          {rows}
        </details>
      ) : (
        rows
      )}
      {table.marks && (
        <div class="marking" data-pagefind-ignore>
          <p class="note">{markingRule(table)}</p>
          <button type="button" class="scripted" data-erase>
            Erase marks
          </button>
        </div>
      )}
    </section>
  );
}
