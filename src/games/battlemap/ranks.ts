import { CRS, indexFor, tableIn, type Cr, type Library } from 'rollbook/game';
import type { Kind } from '../fights/fight.ts';
import { RANKS, TABLES, type Rank, type Setup } from './game.ts';
import { RANK_TAGS } from './needs.ts';
import { suggest } from '../fights/themes.ts';

export function crFor(rank: Rank, level: number, library: Library): Cr {
  const { rows } = tableIn(library, TABLES.ranks);
  const written = RANK_TAGS.argument(rows[indexFor(rows, level)], rank);
  return CRS.find((cr) => cr === written) ?? '0';
}

/** The player's picks, with the theme's suggestions for the rest. */
export function rankedMonsters({ picks, theme }: Setup, level: number, library: Library): Record<Rank, Kind> {
  const kinds: Kind[] = [];
  for (const rank of RANKS) kinds.push(picks[rank] ?? suggest(theme, crFor(rank, level, library), kinds));
  return { minion: kinds[0]!, soldier: kinds[1]!, leader: kinds[2]! };
}
