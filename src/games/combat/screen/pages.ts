// Where a fight began, so that its end can lead back there.
import { gameTitle, tableUrl, url, type Entry } from 'rollbook/screen';
import type { Source } from '../game.ts';

export function gamePage(name: string): Source['page'] {
  const title = gameTitle(name);
  return title ? { title, game: name } : undefined;
}

/** The screen that wrote a journal entry, or else the table that it rolled. */
export function pageOf({ screen, roll }: Entry): Source['page'] {
  if (screen) return gamePage(screen);
  const { table, label } = roll!.result;
  return table ? { title: label, table } : undefined;
}

export const addressOf = (page: NonNullable<Source['page']>): string =>
  'game' in page ? url(`/play/${page.game}/`) : tableUrl(page.table);
