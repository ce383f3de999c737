import type { ComponentChild } from 'preact';
import type { Request } from '../../roll/roll.ts';
import type { Names } from '../../table/names.ts';
import { withNamesLinked } from '../compendium/Named.tsx';
import { tableUrl } from '../url.ts';
import type { Citation, CitedSpan } from './cite.ts';
import { directed } from './direction.ts';

const request = (part: Request['part']) => JSON.stringify({ part });

/** Left empty for the printer, which alone knows the page that an anchor falls on. */
export const PageNumber = ({ anchor }: { anchor: string }) => <span class="page-number" data-anchor={anchor} />;

export function Cite({ notes, page, close }: Citation) {
  return (
    <span class="cite">
      {notes}
      {page ? (
        <span class="page">
          p.&nbsp;
          <PageNumber anchor={page} />
          {close}
        </span>
      ) : (
        close
      )}
    </span>
  );
}

function word(
  { text, bold, italic, formula, reference, anchor, citation }: CitedSpan,
  live: boolean,
  names?: Names,
): ComponentChild {
  let shown: ComponentChild = live ? withNamesLinked(text, names) : text;
  if (reference) {
    const { label: _label, ...call } = reference;
    shown = (
      <a
        class="rolls"
        href={anchor ? `#${anchor}` : tableUrl(reference.table)}
        data-roll={live ? request(call) : undefined}
      >
        {text}
        {citation && <Cite {...citation} />}
      </a>
    );
  } else if (formula !== undefined && live) {
    shown = (
      <button type="button" class="dice" data-roll={request({ kind: 'formula', formula })}>
        {text}
      </button>
    );
  }
  if (italic) shown = <i>{shown}</i>;
  // The range of an option ends in a space that does not break, and should not break at its dash either.
  return bold ? <b class={text.endsWith('\u00a0') ? 'range' : undefined}>{shown}</b> : shown;
}

/** Row text as printed. On screen it is `live`: its dice and references roll when tapped, and its `names` open. */
export function Words({ spans, live, names }: { spans: CitedSpan[]; live: boolean; names?: Names }) {
  return <>{directed(spans).map((span) => word(span, live, names))}</>;
}
