import { percent } from '../../dice/percent.ts';
import { columnHeading, keyHeading, rowHeading, throwsDice } from '../../table/heading.ts';
import { rowOdds } from '../../table/landing.ts';
import { canBeMarked, markOf, type Library, type Row, type Table } from '../../table/table.ts';
import { numberIn, type Values } from '../../table/variable.ts';
import { cellSpans, plainText, type Span } from '../../table/wording.ts';
import { cited, commonTargets, mention, type Holds } from './cite.ts';
import { tableDirection } from './direction.ts';
import { Words } from './Words.tsx';

interface Props {
  table: Table;
  library: Library;
  /** On screen, with odds, boxes to tick and rows to take. */
  live: boolean;
  known?: Values;
  /** On paper: which tables have a page number to give. */
  holds?: Holds;
  /** Stands above a lone column. */
  heading?: string;
  /** Gives each row an id, for search to lead to. Only one table on a page may. */
  anchored?: boolean;
}

/** Short entries run in columns, and wordy columns stack on a narrow screen. */
function shapeOf(table: Table, cells: Span[][][]): 'list' | 'prose' | 'grid' | 'wide' {
  const lengths = cells.map((row) => row.reduce((sum, cell) => sum + plainText(cell).length, 0));
  const longest = Math.max(0, ...lengths);
  if (table.columns) return longest > 34 ? 'wide' : 'grid';
  return cells.length > 20 && longest < 20 && !table.marks ? 'list' : 'prose';
}

function Key({ table, row, at, live }: { table: Table; row: Row; at: number; live: boolean }) {
  const heading = rowHeading(table, row);
  if (!live || (!heading && !row.pick)) return <>{heading || (row.pick ? '•' : '')}</>;
  const name = heading || 'Pick';
  return (
    <button type="button" data-take={at} tabIndex={at === 0 ? 0 : -1} aria-label={`${name}: take this row`}>
      {name}
    </button>
  );
}

export function Rows({ table, library, live, known, holds, anchored, heading: lone = 'Result' }: Props) {
  const cells = table.rows.map((row) => cellSpans(row, { library, known }));
  const headings = table.columns?.map((column) => columnHeading(table, column, library)) ?? [lone];
  const common = live ? [] : commonTargets(table);
  const odds = live && throwsDice(table) ? rowOdds(table, (name) => numberIn(name, {}, library.variables)) : undefined;
  const width = headings.length + 1 + Number(Boolean(odds)) + Number(Boolean(table.marks));
  return (
    <table class={`rows ${shapeOf(table, cells)} ${table.kind}`} dir={tableDirection(cells)} aria-label={table.title}>
      {common.length > 0 && (
        <caption>
          Entries lead to{' '}
          <Words
            spans={common.flatMap((id, at) => [{ text: at > 0 ? ' and ' : '' }, ...mention(id, { library, holds })])}
            live={false}
          />
          .
        </caption>
      )}
      <thead data-pagefind-ignore>
        <tr>
          <th scope="col" class="key">
            {keyHeading(table, library) || (table.kind === 'steps' ? 'Step' : 'Row')}
          </th>
          {table.marks && (
            <th scope="col" class="mark">
              Mark
            </th>
          )}
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
          {odds && (
            <th scope="col" class="odds">
              Odds
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row, at) => (
          <>
            {row.group && (
              <tr class="group">
                <th colSpan={width} scope="colgroup">
                  {row.group}
                </th>
              </tr>
            )}
            <tr data-row={at} id={anchored ? `row-${at + 1}` : undefined}>
              <th scope="row" class="key" data-pagefind-ignore>
                <Key table={table} row={row} at={at} live={live} />
              </th>
              {table.marks && (
                <td class="mark">
                  {canBeMarked(table, row) &&
                    (live ? (
                      <label>
                        <input type="checkbox" data-mark={markOf(row)} aria-label={`Mark ${row.label}`} />
                      </label>
                    ) : (
                      <span class="box" data-mark={markOf(row)} />
                    ))}
                </td>
              )}
              {cells[at]!.map((spans, column, all) => (
                <td
                  class={plainText(spans) ? undefined : 'blank-cell'}
                  data-column={column}
                  data-label={
                    table.columns && (column > 0 || table.columnBy !== undefined) ? headings[column] : undefined
                  }
                  colSpan={all.length < headings.length ? headings.length : undefined}
                >
                  {plainText(spans) ? (
                    <Words
                      spans={live ? spans : cited(spans, { library, holds, common })}
                      live={live}
                      names={table.names}
                    />
                  ) : (
                    '—'
                  )}{' '}
                </td>
              ))}
              {odds && (
                <td class="odds" data-pagefind-ignore>
                  {row.pick ? '' : percent(odds[at]!)}
                </td>
              )}
            </tr>
          </>
        ))}
      </tbody>
    </table>
  );
}
