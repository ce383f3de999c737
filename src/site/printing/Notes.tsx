import { markingRule } from '../../table/heading.ts';
import type { Library, Table } from '../../table/table.ts';
import { textSpans } from '../../table/wording.ts';
import { Words } from '../table/Words.tsx';

interface Props {
  table: Table;
  library: Library;
  /** Includes what the table is for. */
  about?: boolean;
}

/** All that a reader needs, besides its rows, to roll a table on paper. */
export function Notes({ table, library, about }: Props) {
  const [purpose, join] = [about && table.about, about && table.apart && table.join];
  if (!purpose && !join && !table.apart && !table.marks) return null;
  return (
    <p class="rule">
      {purpose && <Words spans={textSpans(purpose, { library })} live={false} />}
      {table.apart && ' Each column takes its own roll.'}
      {join && ' Read as: '}
      {join && <Words spans={textSpans(join, { library, table })} live={false} />} {markingRule(table)}
    </p>
  );
}
