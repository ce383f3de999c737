import { textOf, type BookPart } from 'rollbook/game';
import { villainName, type Villain } from './rules.ts';

export function bookPartOf(game: Villain): BookPart {
  if (!game.card) return {};
  const heading = villainName(game);
  const lines = game.card.roll!.result.pieces.flatMap((piece) =>
    typeof piece === 'object' && piece.kind === 'field' ? { label: piece.label, text: textOf(piece) } : [],
  );
  // A table of the player's own may have no steps.
  const paragraphs = lines.length > 0 ? lines : [{ text: game.card.text }];
  return { villains: [{ heading, paragraphs: paragraphs.filter(({ text }) => text !== heading) }] };
}
