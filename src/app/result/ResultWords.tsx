import type { ComponentChild } from 'preact';
import { proseRuns } from '../../dice/prose.ts';
import { childrenOf, textOf, type Piece, type Result } from '../../roll/result.ts';
import type { Names } from '../../table/names.ts';
import { withNamesLinked } from '../compendium/Named.tsx';
import { RollButton } from '../controls/RollButton.tsx';
import { library } from '../table-store/table-store.ts';
import { rollTyped } from '../tray/rolling.ts';
import { Reroll, type OnReroll } from './Reroll.tsx';

const Dice = ({ words }: { words: string }) => (
  <button type="button" class="dice" onClick={() => rollTyped(words)}>
    {words}
  </button>
);

const namesOf = (node: object) => library.tables.get((node as Result).table ?? '')?.names;

/** `opensResult` says whether these pieces hold the result's very first words, which if bold are its headline. */
function drawPieces(pieces: Piece[], opensResult: boolean, onReroll?: OnReroll, names?: Names): ComponentChild[] {
  const first = pieces.findIndex((piece) => textOf({ pieces: [piece] }));
  return pieces.map((piece, at): ComponentChild => {
    if (typeof piece === 'string')
      return proseRuns(piece).map((run, nth) => (nth % 2 ? <Dice words={run} /> : withNamesLinked(run, names)));
    if (piece.kind === 'offer') {
      return (
        <RollButton class="rolls" request={{ part: piece.part, given: piece.given }}>
          {piece.label}
        </RollButton>
      );
    }
    const opens = opensResult && at === first;
    const inner = drawPieces(
      piece.pieces,
      opens && !(piece.kind === 'field' && piece.label),
      onReroll,
      namesOf(piece) ?? names,
    );
    switch (piece.kind) {
      case 'bold':
        return <b class={opens ? 'headline' : undefined}>{inner}</b>;
      case 'italic':
        return <i>{inner}</i>;
      case 'field': {
        const [only, another] = childrenOf(piece);
        return (
          <span class="line">
            <span>
              {piece.label && <span class="label">{piece.label} </span>}
              {inner}{' '}
            </span>
            {only && !another && <Reroll node={only} name={piece.label || only.label} onReroll={onReroll} />}
          </span>
        );
      }
      case 'result': {
        // A table's result that stands alone is indented, unless its parent has no words before it.
        const isBlock = piece.alone && piece.table && at !== first && textOf(piece);
        return isBlock ? <span class="child">{inner}</span> : inner;
      }
    }
  });
}

/** A rolled result, large. */
export function ResultWords({ result, onReroll }: { result: Result; onReroll?: OnReroll }) {
  const { length } = textOf(result);
  const size = length < 28 ? 'short' : length < 200 ? 'middling' : 'long';
  return <p class={`result ${size}`}>{drawPieces(result.pieces, true, onReroll, namesOf(result))}</p>;
}
