import type { Table } from '../../table/table.ts';
import { classes } from '../sheet/classes.ts';
import { Notes } from '../table/Notes.tsx';
import { Rows } from '../table/Rows.tsx';
import type { Numbered } from './numbered.ts';

interface Props {
  table: Table;
  among: Numbered;
  /** It is the main part of a sheet, which gives its title and its use. */
  isTracker?: boolean;
  large?: boolean;
  fill?: boolean;
}

export const TableNumber = ({ number }: { number: number }) => <span class="table-number">{number}</span>;

export function NumberedTable({ table, among, isTracker, large, fill }: Props) {
  return (
    <section class={classes({ table: true, small: !isTracker, large, fill })} data-table={table.id}>
      {!isTracker && (
        <h2>
          <TableNumber number={among.numberOf(table.id)} /> {table.title}
        </h2>
      )}
      <Notes table={table} library={among.citing} brief={isTracker} />
      <div class="runs">
        <Rows table={table} library={among.citing} known={among.known} live={false} />
      </div>
    </section>
  );
}
