import { keyHeading, rowHeading } from '../../table/heading.ts';
import type { Library, Table } from '../../table/table.ts';
import { cellSpans } from '../../table/wording.ts';
import { cited, mention, type Holds } from '../../app/table/cite.ts';
import { Notes } from '../../app/table/Notes.tsx';
import { Rows } from '../../app/table/Rows.tsx';
import { Words } from '../../app/table/Words.tsx';
import { passesAlong, shapeOf } from './shape.ts';

interface Props {
  table: Table;
  library: Library;
  holds: Holds;
}

/** A table whose rows only name other tables is run together as one paragraph. */
function InlineTable({ table, library, holds }: Props) {
  const heading = keyHeading(table, library);
  const lead = { steps: 'Roll each', lookup: heading, rolled: heading && `Roll ${heading}` }[table.kind];
  return (
    <p class="inline-table">
      {lead && <span class="lead">{lead}: </span>}
      {table.rows.map((row, at) => {
        const spans = cellSpans(row, { library })[0]!.filter((span) => span.reference);
        const short = spans.map((span) => (lead ? { ...span, text: span.text.replace(/^Roll on /, '') } : span));
        return (
          <>
            <b>{rowHeading(table, row)}</b>&nbsp;
            <Words spans={cited(short, { library, holds })} live={false} />
            {at < table.rows.length - 1 ? '; ' : '.'}
          </>
        );
      })}
    </p>
  );
}

/** `anchor` names its place, for a volume that cites no pages in its rows. */
export function PrintedTable(props: Props & { anchor?: string }) {
  const { table, library, holds, anchor = holds(table.id) } = props;
  const isInline = passesAlong(table);
  const { run, ...traits } = isInline
    ? { whole: table.rows.length < 20, run: undefined }
    : shapeOf(table, library, holds);
  const classes = Object.entries(traits).flatMap(([name, has]) => (has ? name : []));
  // The header row repeats, so on a table that runs over it says which table this is.
  const heading = traits.whole || (run && run < table.title.length + 10) ? undefined : table.title;
  return (
    <div class={['table', ...classes].join(' ')} data-table={table.id}>
      <div class="caption">
        <h4 id={anchor}>{table.title}</h4>
        <Notes {...props} />
      </div>
      {isInline ? (
        <InlineTable {...props} />
      ) : (
        <div class={run ? 'runs' : undefined} style={run ? `--run: ${run}` : undefined}>
          <Rows table={table} library={library} live={false} holds={holds} heading={heading} />
        </div>
      )}
    </div>
  );
}

/** Stands where a table is embedded for the second time. */
export function SeeTable({ table, library, holds }: Props) {
  return (
    <p class="see">
      Use <Words spans={mention(table.id, { library, holds })} live={false} />.
    </p>
  );
}
