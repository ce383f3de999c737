import type { Request, Result, Turn } from 'rollbook/game';
import { isOn } from '../fights/fight.ts';
import type { Battlemap } from './game.ts';

/** Keeps a row's own links until its fight is won. */
export function withSpoils(game: Battlemap, { pieces }: Result): Battlemap {
  const links = pieces.flatMap((piece): Request[] =>
    typeof piece === 'object' && piece.kind === 'offer' ? [{ part: piece.part, given: piece.given }] : [],
  );
  return isOn(game.fight) ? { ...game, spoils: [...(game.spoils ?? []), ...links] } : game;
}

/** Rolls what was promised for the fight that has just ended. */
export function spoilsTaken({ spoils = [], ...game }: Battlemap, turn: Turn): Battlemap {
  // A fight whose monsters were all struck off the list was never won.
  if (game.fight.foes.length > 0) for (const request of spoils) turn.request(request);
  return game;
}
