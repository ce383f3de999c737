import type { ComponentChild } from 'preact';
import { splitAtDice } from '../../dice/find.ts';
import { childrenOf, nodesOf, textOf, usedDice, type Piece, type Result } from '../../roll/result.ts';
import type { Request } from '../../roll/roll.ts';
import { tableUrl } from '../url.ts';
import { Icon } from './Icon.tsx';

interface Props {
  result: Result;
  onReroll?(key: string): void;
  /** Further controls for a line of the working. */
  beside?(node: Result): ComponentChild;
}

const Tap = ({ request, words, kind }: { request: Request; words: string; kind: string }) => (
  <button type="button" class={kind} data-roll={JSON.stringify(request)}>
    {words}
  </button>
);

function Reroll({ node, name, onReroll }: { node?: Result; name: string; onReroll: Props['onReroll'] }) {
  if (!onReroll || !node || !usedDice(node)) return null;
  return (
    <button
      type="button"
      class="reroll"
      aria-label={`Reroll ${name}`}
      title={`Reroll ${name}`}
      onClick={() => onReroll(node.key)}
    >
      <Icon name="again" />
    </button>
  );
}

function drawn(pieces: Piece[], onReroll: Props['onReroll'], leads = false): ComponentChild[] {
  // Whatever has the first words of a result runs on from its edge, and is no block.
  const first = pieces.findIndex((piece) => textOf({ pieces: [piece] }));
  return pieces.map((piece, at) => {
    if (typeof piece === 'string') {
      return splitAtDice(piece).map(({ text, formula }) =>
        formula === undefined ? (
          text
        ) : (
          <Tap kind="dice" words={text} request={{ part: { kind: 'formula', formula } }} />
        ),
      );
    }
    if (piece.kind === 'offer')
      return <Tap kind="rolls" words={piece.label} request={{ part: piece.part, given: piece.given }} />;
    const leading = leads && at === first;
    const inner = drawn(piece.pieces, onReroll, leading && !(piece.kind === 'field' && piece.label));
    switch (piece.kind) {
      case 'bold':
        return <b class={leading ? 'headline' : undefined}>{inner}</b>;
      case 'italic':
        return <i>{inner}</i>;
      case 'field': {
        const [only, ...others] = childrenOf(piece);
        return (
          <span class="line">
            <span>
              {piece.label && <span class="label">{piece.label} </span>}
              {inner}{' '}
            </span>
            <Reroll
              node={others.length === 0 ? only : undefined}
              name={piece.label || (only?.label ?? '')}
              onReroll={onReroll}
            />
          </span>
        );
      }
      case 'result':
        return piece.alone && piece.table && at !== first && textOf(piece) ? <span class="child">{inner}</span> : inner;
    }
  });
}

const UNFOLDED = 5;

/** A look-up that only passes a roll along has nothing to show. */
const isWorked = (node: Result) => node.throws.length > 0 || node.working.some((line) => !line.includes(': '));

function Working({ result, onReroll, beside, top }: Props & { top?: boolean }) {
  const children = childrenOf(result).map((child) => <Working result={child} onReroll={onReroll} beside={beside} />);
  if (!isWorked(result) && !(top && result.working.length > 0)) return <>{children}</>;
  const text = textOf(result);
  const gist =
    top || result.working.some((line) => line.endsWith(` ${text}`) || line.endsWith(`[${text}]`)) ? '' : text;
  return (
    <li>
      <div>
        <p>
          {result.table && <a href={tableUrl(result.table)}>{result.label}</a>} {result.working.join('. ')}
          {gist && <i>{gist}</i>}
        </p>
        {beside?.(result)}
        {result.throws.length > 0 && <Reroll node={result} name={result.label} onReroll={onReroll} />}
      </div>
      <ul>{children}</ul>
    </li>
  );
}

/** A rolled result, large, with its dice and arithmetic beneath. */
export function ResultView({ result, onReroll, beside }: Props) {
  const { length } = textOf(result);
  const working = (
    <ul class="working">
      <Working result={result} onReroll={onReroll} beside={beside} top />
    </ul>
  );
  return (
    <>
      <p class={`result ${length < 28 ? 'short' : length < 200 ? 'middling' : 'long'}`}>
        {drawn(result.pieces, onReroll, true)}
      </p>
      {nodesOf(result).filter(isWorked).length > UNFOLDED ? (
        <details>
          <summary>Dice and rerolls</summary>
          {working}
        </details>
      ) : (
        working
      )}
    </>
  );
}
