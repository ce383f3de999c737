import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../roll/result.ts';
import type { Line, Revision } from '../../roll/roll.ts';
import { rowHeading } from '../../table/heading.ts';
import { cellSpans, plainText } from '../../table/wording.ts';
import { Icon } from '../client/Icon.tsx';
import { Modal } from '../client/Modal.tsx';
import { ResultView } from '../client/ResultView.tsx';
import { library } from '../client/shelf.ts';
import type { Session } from './mount.tsx';

/** Lets the player take another row in place of the one that the dice gave. */
function Choose({ node, onChoose }: { node: Result; onChoose(row: number): void }) {
  const [open, setOpen] = useState(false);
  const table = library.tables.get(node.table ?? '');
  if (!node.landing || table?.kind !== 'rolled' || table.rows.length < 2) return null;
  const name = `Choose a row of ${node.label}`;
  const words = (at: number) => {
    const cells = cellSpans(table.rows[at]!, { library }).map(plainText);
    return (node.column === undefined ? cells.join(' · ') : cells[node.column]) || 'Nothing';
  };
  return (
    <>
      <button type="button" class="reroll" aria-label={name} title={name} onClick={() => setOpen(true)}>
        <Icon name="choose" />
      </button>
      {open && (
        <Modal label={name} class="choose" onClose={() => setOpen(false)}>
          <p class="label">{name}</p>
          {table.rows.map((row, at) => (
            <button type="button" autofocus={at === node.landing!.row} onClick={() => (setOpen(false), onChoose(at))}>
              <b>{rowHeading(table, row)}</b> <span>{words(at)}</span>
            </button>
          ))}
        </Modal>
      )}
    </>
  );
}

/** A result in which any roll can be thrown again, or replaced by a chosen row. */
export function Revisable({ result, onRevise }: { result: Result; onRevise(revision: Revision): unknown }) {
  return (
    <ResultView
      result={result}
      onReroll={(key) => onRevise({ key, afresh: true })}
      beside={(node) => <Choose node={node} onChoose={(row) => onRevise({ key: node.key, row })} />}
    />
  );
}

interface Props<Action> {
  session: Pick<Session<unknown, Action>, 'lines' | 'overrule'>;
  /** Controls to put under a line, such as spending a point on its roll. */
  after?(line: Line, at: number): ComponentChild;
  /** Lines that it passes are set small: dice that only serve the bookkeeping. By default, plain dice. */
  minor?(line: Line): boolean;
}

const isPlainDice = (line: Line) => line.roll?.request.part.kind === 'formula';

/** What the last step rolled and said. Any roll in it can be rerolled or replaced, and the game follows. */
export function Outcome<Action>({ session: { lines, overrule }, after, minor = isPlainDice }: Props<Action>) {
  const top = useRef<HTMLElement>(null);
  const said = lines.map(({ title, text }) => `${title}: ${text}`).join(' ');
  const first = useRef(said);
  useLayoutEffect(() => {
    if (said === first.current) return;
    first.current = '';
    const { top: y } = top.current!.getBoundingClientRect();
    if (y < 0 || y > innerHeight * 0.6) top.current!.scrollIntoView();
  }, [said]);

  return (
    <section class="outcome" aria-label="What happened" ref={top}>
      <p class="unseen" role="status">
        {said}
      </p>
      {lines.map((line, at) => (
        <div class={minor(line) ? 'minor' : undefined}>
          <p class="label">{line.title}</p>
          {line.roll ? (
            <Revisable result={line.roll.result} onRevise={(revision) => overrule({ line: at, revision })} />
          ) : (
            <p class="result middling">{line.text}</p>
          )}
          {after?.(line, at)}
        </div>
      ))}
    </section>
  );
}
