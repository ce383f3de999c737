import type { Compendium, Entry } from '../../compendium/entry.ts';
import { bonusRunsOf, runsOf, type Run } from '../../compendium/runs.ts';
import { blockOf, type Passage } from '../../compendium/wording.ts';
import { EntryLink } from './EntryLink.tsx';

interface Props {
  entry: Entry;
  compendium: Compendium;
  /** On screen, its dice roll, and the entries that it names open. */
  live: boolean;
}

const BONUSES = ['Abilities', 'Saves', 'Skills'];

function Runs({ runs, entry, compendium, live }: Props & { runs: Run[] }) {
  return runs.map(({ text, dice, mention }) => {
    if (!live) return text;
    const named = mention && compendium.find(mention.kind, mention.name);
    if (named && named !== entry)
      return (
        <EntryLink kind={named.kind} name={named.name}>
          {text}
        </EntryLink>
      );
    return dice ? (
      <button type="button" class="dice" data-dice={dice}>
        {text}
      </button>
    ) : (
      text
    );
  });
}

/** Each line is a paragraph, and one that starts with a dash is an item. The name opens the first. */
function Lines({ passage: { name, text }, ...props }: Props & { passage: Passage }) {
  const lines = text.split('\n').filter((line) => line.trim());
  return (lines[0]?.startsWith('- ') && name ? ['', ...lines] : lines).map((line, at) => (
    <p class={line.startsWith('- ') ? 'listed' : undefined}>
      {at === 0 && name && <b>{name}. </b>}
      <Runs {...props} runs={runsOf(line.replace(/^- /, ''))} />
    </p>
  ));
}

/** An entry, less its name. */
export function EntryBlock(props: Props) {
  const { what, figures, sections } = blockOf(props.entry, props.compendium);
  return (
    <div class="entry">
      <p class="what">{what}</p>
      {Object.entries(figures).map(([name, words]) => (
        <p class="figure">
          <b>{name}</b> <Runs {...props} runs={BONUSES.includes(name) ? bonusRunsOf(words) : runsOf(words)} />
        </p>
      ))}
      {sections.map(({ heading, passages }) => (
        <section>
          {heading && <p class="label">{heading}</p>}
          {passages.map((passage) => (
            <Lines {...props} passage={passage} />
          ))}
        </section>
      ))}
    </div>
  );
}

/** An entry under its name, as it stands on a page or a sheet. */
export const PlacedEntry = (props: Props) => (
  <div class="placed-entry">
    <b>{props.entry.name}</b>
    <EntryBlock {...props} />
  </div>
);
