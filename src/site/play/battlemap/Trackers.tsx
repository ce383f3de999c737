import { TRACKERS } from '../../../games/battlemap/game.ts';
import { marksOn } from '../../../roll/state.ts';
import { canBeMarked, markOf } from '../../../table/table.ts';
import { library } from '../../client/shelf.ts';
import { url } from '../../url.ts';
import { Rule, Switch } from '../controls.tsx';
import { rowName } from './rows.ts';
import type { Props } from './session.ts';

/** The same marks as the tables' own pages show. */
export function Trackers({ session: { marks, send } }: Props) {
  return (
    <details>
      <summary>Trackers</summary>
      {TRACKERS.map((id) => {
        const table = library.tables.get(id)!;
        const marked = marksOn(marks, id);
        return (
          <fieldset class="tracker">
            <legend class="label">{table.title}</legend>
            {table.rows.map(
              (row, at) =>
                canBeMarked(table, row) && (
                  <Switch
                    label={`${row.natural ?? row.label} ${rowName(id, at)}`}
                    on={marked.includes(markOf(row))}
                    onChange={(on) => send('the mark', { type: 'mark', table: id, row: markOf(row), on })}
                  />
                ),
            )}
            <button
              type="button"
              aria-label={`Erase marks on ${table.title}`}
              disabled={marked.length === 0}
              onClick={() => send('erasing the marks', { type: 'erase', table: id })}
            >
              Erase marks
            </button>
          </fieldset>
        );
      })}
      <p class="chips">
        <Rule to="battlemap/trackers">How marks work</Rule>
        <a href={url('/print/trackers/')}>Print them, filled in</a>
      </p>
    </details>
  );
}
