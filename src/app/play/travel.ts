// Going from one screen to another.
import games from 'virtual:rollbook/games';
import type { Visit } from '../../play/visit.ts';
import { loadCompendium } from '../compendium/load.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { url } from '../url.ts';
import { sessionOf } from './session.ts';

export const gameNamed = async (name: string) => (await games[name]!().catch(throwScriptMissing)).default;

/** Play that is not saved would be lost with the page, so then it stays. */
export async function goTo(screen: string) {
  await store.refresh();
  if (!store.unsaved) location.assign(url(`/play/${screen}/`));
}

let isOnTheWay = false;

/** Opens a place on the screen that plays it: as it was left, or new. That screen then offers the way back here. */
export async function visit(place: Visit) {
  // A second tap while its tables are fetched is not a second visit.
  if (isOnTheWay) return;
  isOnTheWay = true;
  await guarded(async () => {
    const rules = await gameNamed(place.screen);
    await Promise.all([loadTables(...rules.tables), rules.readsCompendium && loadCompendium()]);
    const from = document.getElementById('screen')!.dataset.game!;
    if (await sessionOf(rules).arrive({ ...place, from })) await goTo(place.screen);
  }).finally(() => (isOnTheWay = false));
}
