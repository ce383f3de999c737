import { canBeMarked, markOf, marksOn, rowName, tableIn } from 'rollbook/game';
import { Fold, library, Rule, Switch, url, type Props } from 'rollbook/screen';
import type { battlemap } from '../rules.ts';
import { TRACKERS } from '../game.ts';

/** The same marks as the tables' own pages show. */
export function Trackers({ session: { marks, send } }: Props<typeof battlemap>) {
  return (
    <Fold title="Trackers">
      {TRACKERS.map((id) => {
        const table = tableIn(library, id);
        const marked = marksOn(marks, id);
        return (
          <fieldset class="tracker">
            <legend class="label">{table.title}</legend>
            {table.rows.map(
              (row) =>
                canBeMarked(table, row) && (
                  <Switch
                    label={`${row.natural ?? row.label} ${rowName(row)}`}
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
        <a href={url('/live/quest-record/')}>Write on the Quest Record</a>
        <a href={url('/print/trackers/')}>Print them, filled in</a>
      </p>
    </Fold>
  );
}
