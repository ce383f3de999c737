import { markingRule } from '../../table/heading.ts';
import type { Text } from '../../table/part.ts';
import { hasBlanksIn, type Library, type Table } from '../../table/table.ts';
import { isFinished, plainText, textSpans } from '../../table/wording.ts';
import { cited, mention, type Holds } from './cite.ts';
import { Words } from './Words.tsx';

interface Props {
  table: Table;
  library: Library;
  /** In a volume, the tables that have a page to cite. */
  holds?: Holds;
  /** For a sheet that says in its own words what the table is for, and how it reads. */
  brief?: boolean;
}

function spansOf(text: Text, { table, library, holds }: Props) {
  const spans = textSpans(text, { library, table });
  return holds ? cited(spans, { library, holds }) : spans;
}

/** How to read a table whose columns are rolled apart. */
export function Apart(props: Props) {
  const join = !props.brief && props.table.join && spansOf(props.table.join, props);
  const hasBlanks = props.table.columns?.some((_, at) => hasBlanksIn(props.table, at));
  return (
    <>
      Each column takes its own roll.{hasBlanks && ' Roll again on a blank.'}{' '}
      {join && (
        <>
          Read as: <Words spans={join} live={false} />
          {isFinished(plainText(join)) ? ' ' : '. '}
        </>
      )}
    </>
  );
}

/** All that a reader needs, besides its rows, to roll a table on paper. */
export function Notes(props: Props) {
  const { table, library, holds, brief } = props;
  const { apart, marks } = table;
  const [about, likelihood] = [!brief && table.about, holds && table.likelihood];
  if (!(about || apart || likelihood || marks)) return null;
  return (
    <p class="about">
      {about && <Words spans={spansOf(about, props)} live={false} />}{' '}
      <bdi dir="ltr">
        {apart && <Apart {...props} />}
        {likelihood && (
          <>
            Add a modifier from <Words spans={mention(likelihood, { library, holds })} live={false} />.{' '}
          </>
        )}
        {markingRule(table)}
      </bdi>
    </p>
  );
}
