import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onTable } from '../../roll/roll.ts';
import { RollButton } from '../controls/RollButton.tsx';
import { ownUrl, url } from '../url.ts';
import { Actions } from './Actions.tsx';
import { Editor } from './Editor.tsx';
import { Problems } from './Problems.tsx';
import type { MyTables } from './use-my-tables.ts';

/** The box for a new table, and the kept ones. A deleted one holds its place, so that Undelete is under the thumb. */
export function TableList({ myTables: { kept, listed, base } }: { myTables: MyTables }) {
  const [fresh, setFresh] = useState<string[]>([]);
  const [deletedAtLoad] = useState(() => new Set(kept.flatMap(({ id, deleted }) => (deleted ? id : []))));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (fresh.length > 0 && heading.current!.focus()), [fresh]);

  const stored = new Map(kept.map((own) => [own.id, own]));
  const rank = (id: string) => (fresh.includes(id) ? 0 : deletedAtLoad.has(id) ? 2 : 1);
  const shown = listed.filter(({ id }) => stored.has(id)).toSorted((a, b) => rank(a.id) - rank(b.id));
  return (
    <>
      <p class="crumb">
        <a href={url('/tables/')}>Tables</a>
      </p>
      <h1>My Tables</h1>
      <Editor kept={kept} base={base} onKept={setFresh} />
      <h2 ref={heading} tabIndex={-1}>
        Kept
      </h2>
      <p class="note">
        {shown.length === 0 &&
          'None yet. Copy one from a spreadsheet, a web page, a PDF, your notes, Foundry or Roll20. '}
        They stay in this browser, serve every campaign, and are in your <a href={url('/journal/')}>backup</a>.
      </p>
      <ul class="kept">
        {shown.map((listing) => {
          const { id, title, rolls, problems } = listing;
          const own = stored.get(id)!;
          const replaced = rolls && base.tables.get(rolls);
          return (
            <li key={id} class={own.deleted ? 'deleted' : undefined}>
              <div>
                <a href={ownUrl(id)}>
                  <b>{title}</b>{' '}
                  <small class="note">{own.deleted ? 'Deleted' : replaced ? `Replaces ${replaced.title}` : id}</small>
                </a>
                {rolls && !listing.onlyRead && (
                  <RollButton aria-label={`Roll ${title}`} request={onTable(rolls)}>
                    Roll
                  </RollButton>
                )}
              </div>
              <Problems all={problems} kind="problems" />
              <Actions own={own} listing={listing} onEdit={() => location.assign(`${ownUrl(id)}#edit`)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
