import type { ComponentChild, ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { nodesOf, type Result } from '../../roll/result.ts';
import type { Line, Revision } from '../../roll/roll.ts';
import { rowHeading } from '../../table/heading.ts';
import { cellSpans, plainText } from '../../table/wording.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import { PartyCalls } from '../heroes/PartyCalls.tsx';
import { openPin } from '../pins/open.ts';
import { ResultWords } from '../result/ResultWords.tsx';
import { Working } from '../result/Working.tsx';
import { library } from '../table-store/table-store.ts';
import type { Session } from './session.ts';

const choiceName = (node: Result) => `Choose a row of ${node.label}`;

function offersChoice(node: Result) {
  const table = library.tables.get(node.table ?? '');
  return node.landing && table?.kind === 'rolled' && table.rows.length > 1;
}

/** Lets the player take another row in place of the one that the dice gave. */
function Choose({ node, onChoose, onClose }: { node: Result; onChoose(row: number): void; onClose(): void }) {
  const table = library.tables.get(node.table!)!;
  const words = (at: number) => {
    const cells = cellSpans(table.rows[at]!, { library }).map(plainText);
    return (node.column === undefined ? cells.join(' · ') : cells[node.column]) || 'Nothing';
  };
  return (
    <Modal label={choiceName(node)} class="choose" onClose={onClose}>
      <p class="label">{choiceName(node)}</p>
      {table.rows.map((row, at) => (
        <button type="button" autofocus={at === node.landing!.row} onClick={() => (onClose(), onChoose(at))}>
          <b>{rowHeading(table, row)}</b> <span>{words(at)}</span>
        </button>
      ))}
    </Modal>
  );
}

/** A result in which any roll can be thrown again, or replaced by a chosen row. */
export function Revisable({ result, onRevise }: { result: Result; onRevise(revision: Revision): unknown }) {
  const [choosing, setChoosing] = useState<string>();
  const chosen = nodesOf(result).find((node) => node.key === choosing && offersChoice(node));
  const onReroll = (key: string) => onRevise({ key, afresh: true });
  const chooseButton = (node: Result) =>
    offersChoice(node) && (
      <IconButton icon="choose" class="reroll" label={choiceName(node)} onClick={() => setChoosing(node.key)} />
    );
  return (
    <>
      <ResultWords result={result} onReroll={onReroll} />
      <Working result={result} onReroll={onReroll} beside={chooseButton} />
      {chosen && (
        <Choose
          node={chosen}
          onChoose={(row) => onRevise({ key: chosen.key, row })}
          onClose={() => setChoosing(undefined)}
        />
      )}
    </>
  );
}

interface Props<Action> {
  session: Pick<Session<unknown, Action>, 'lines' | 'overrule' | 'time'>;
  /** Controls to put under a line, such as spending a point on its roll. */
  after?(line: Line, at: number): ComponentChild;
  /** Lines that it passes are set small: dice that only serve the bookkeeping. By default, plain dice. */
  minor?(line: Line): boolean;
  /** Lines that it passes are folded away at the end. */
  folded?(line: Line): boolean;
  /** Draws a line that has no dice, if its plain words will not do. */
  note?(line: Line): ComponentChild | undefined;
  /** What follows from the lines, before any that are folded. */
  children?: ComponentChildren;
}

const isPlainDice = (line: Line) => line.roll?.request.part.kind === 'formula';

/** What the last step rolled and said. Any roll in it can be rerolled or replaced, and the game follows. */
export function Outcome<Action>({ session, after, minor = isPlainDice, folded, note, children }: Props<Action>) {
  const { lines, overrule, time } = session;
  const announcement = lines
    .filter((line) => !folded?.(line))
    .map(({ title, text }) => `${title}: ${text}`)
    .join(' ');
  function draw(line: Line, at: number) {
    const { title, text, roll } = line;
    const own = roll ? undefined : note?.(line);
    if (own !== undefined) return own;
    return (
      <div class={minor(line) ? 'minor' : undefined}>
        <p class="label">
          {title}
          {roll?.result.table && !minor(line) && (
            <button type="button" class="pin-it" aria-label={`Pin: ${title}`} onClick={() => openPin(line)} />
          )}
        </p>
        {roll ? (
          <Revisable result={roll.result} onRevise={(revision) => overrule({ line: at, revision })} />
        ) : (
          <p class="result middling">{text}</p>
        )}
        {roll?.result.table && <PartyCalls result={roll.result} time={time} />}
        {after?.(line, at)}
      </div>
    );
  }
  return (
    <section class="outcome" aria-label="What happened">
      <p class="unseen" role="status">
        {announcement}
      </p>
      {lines.map((line, at) => !folded?.(line) && draw(line, at))}
      {children}
      {folded && lines.some(folded) && (
        <details class="outcome">
          <summary>Dice and rerolls</summary>
          {lines.map((line, at) => folded(line) && draw(line, at))}
        </details>
      )}
    </section>
  );
}
