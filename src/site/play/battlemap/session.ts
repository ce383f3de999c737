import type { Battlemap } from '../../../games/battlemap/game.ts';
import type { BattlemapAction } from '../../../games/battlemap/rules.ts';
import type { Session } from '../mount.tsx';

export interface Props {
  session: Session<Battlemap, BattlemapAction>;
}
