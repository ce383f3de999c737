import { classes } from './classes.ts';

export interface LogColumn {
  heading: string;
  /** Its width, relative to the other columns'. */
  share: number;
  /** Its cells are boxes to tick. */
  boxes: boolean;
}

interface Props {
  id?: string;
  columns: LogColumn[];
  /** How many rows, or what to print at the start of each. */
  rows: number | string[];
  numbered?: boolean;
  fill?: boolean;
  /** Lets a filled-in tracker find this log. */
  name?: string;
}

function Cell({ boxes, share }: LogColumn) {
  if (!boxes) return <td class="line" style={share > 1 ? `--share: ${share}` : undefined} />;
  return (
    <td>
      <span class="box" />
    </td>
  );
}

export function Log({ id, columns, rows, numbered, fill, name }: Props) {
  const shares = columns.reduce((sum, { share }) => sum + share, 0);
  const labels = Array.isArray(rows) ? rows : Array.from({ length: rows }, (_, at) => (numbered ? `${at + 1}` : ''));
  return (
    <table class={classes({ log: true, fill })} data-log={name} data-id={id}>
      <thead>
        <tr>
          {columns.map(({ heading, share }) => (
            <th scope="col" style={`width: ${(100 * share) / shares}%`}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => (
          <tr>
            {columns.map((column, at) => (at === 0 && label ? <th scope="row">{label}</th> : <Cell {...column} />))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
