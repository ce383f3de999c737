// A rolled result, as the text of a row that can be printed.
import { spoken } from '../../dice/notation.ts';
import { textOf, type Offer, type Piece } from '../../roll/result.ts';
import type { Part, Text } from '../../table/part.ts';
import { isFinished } from '../../table/phrases.ts';

/** Joins words that stand side by side, so that a name is not split between them. */
function merged(text: Text): Text {
  const parts: Text = [];
  for (const part of text) {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  return parts.map((part) => (typeof part === 'string' ? part.replace(/ +(?=[ ,;]|\.(?![.\d]))/g, '') : part));
}

/** `follow` gives what to print for a link to a table. */
export function resultText(pieces: Piece[], follow: (link: Offer) => Text): Text {
  const within = (inner: Piece[]) => resultText(inner, follow);
  return merged(
    pieces.flatMap((piece, at): Part | Text => {
      if (typeof piece === 'string') return piece;
      if (piece.kind === 'offer') return piece.part.kind === 'formula' ? spoken(piece.part.formula) : follow(piece);
      if (piece.kind === 'result') return within(piece.pieces);
      if (piece.kind !== 'field') return { kind: piece.kind, text: within(piece.pieces) };
      const before = textOf({ pieces: pieces.slice(0, at) });
      const gap = !before ? '' : isFinished(before) ? ' ' : '. ';
      return [
        gap,
        ...(piece.label ? [{ kind: 'bold' as const, text: [`${piece.label}: `] }] : []),
        ...within(piece.pieces),
      ];
    }),
  );
}
