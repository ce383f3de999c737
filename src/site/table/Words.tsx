import type { ComponentChild } from 'preact';
import type { Request } from '../../roll/roll.ts';
import type { Span } from '../../table/wording.ts';
import { tableUrl } from '../url.ts';

const request = (part: Request['part']) => JSON.stringify({ part });

function word({ text, bold, italic, formula, reference }: Span, live: boolean): ComponentChild {
  let shown: ComponentChild = text;
  if (reference) {
    const { label: _label, ...call } = reference;
    shown = (
      <a class="rolls" href={tableUrl(reference.table)} data-roll={live ? request(call) : undefined}>
        {text}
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
  return bold ? <b>{shown}</b> : shown;
}

/** Row text as printed. On screen it is `live`: its dice and references roll when tapped. */
export function Words({ spans, live }: { spans: Span[]; live: boolean }) {
  return <>{spans.map((span) => word(span, live))}</>;
}
