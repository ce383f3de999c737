// Copies play to the computer as it happens, and fetches what other devices have played.
import { signal } from '@preact/signals';
import { CopyRefused, Exchange, type Exchanged } from '../../campaign/copies/exchange.ts';
import { saveErrorCause } from '../../campaign/save-error.ts';
import { withAnd } from '../../table/lists.ts';
import { setPreference } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { eraseDrafts } from '../store/stored-drafts.ts';
import { computer, NoAnswer, NoKey } from './computer.ts';
import { copying, type Copying } from './status.ts';

/** In milliseconds: the pause after a step, between looks at the computer, and after a refusal. */
const [AFTER_STEP, BETWEEN_LOOKS, AFTER_REFUSAL] = [300, 3000, 30_000];

/** What the player should know of another device's play. */
export const news = signal('');

function tell({ received, hasDiverged }: Exchanged) {
  const arrived = withAnd(received.flatMap((one) => (one.arrived === undefined ? [] : `“${one.arrived}”`)));
  const playing = `You are in “${store.view.campaign.name}”.`;
  if (hasDiverged) news.value = `A campaign was played here and on another device too, so both are kept. ${playing}`;
  else if (arrived) news.value = `${arrived} came from the computer. ${playing}`;
}

function stateAfter(error: unknown): Omit<Copying, 'time'> {
  if (error instanceof NoAnswer) return { state: 'no answer' };
  if (error instanceof NoKey) return { state: 'no key' };
  if (!(error instanceof CopyRefused || error instanceof DOMException)) throw error;
  return { state: 'refused', refusal: error instanceof CopyRefused ? error.message : `${saveErrorCause(error)}.` };
}

/** Says whether there is more to do at once. */
async function exchangeOnce(): Promise<boolean> {
  await store.idle;
  const [exchange, began] = [new Exchange(store.database, computer), Date.now()];
  const failure = await exchange.run().then(() => undefined, stateAfter);
  const { hasChanged, received, isBehind, refusal } = exchange.outcome;
  for (const { erased } of received) if (erased) eraseDrafts(erased);
  if (hasChanged) await store.announce();
  tell(exchange.outcome);
  const { time } = copying.value;
  if (failure) copying.value = { ...failure, time };
  else if (refusal) copying.value = { state: 'refused', refusal, time };
  else if (!isBehind && !store.unsaved) {
    setPreference('copied', String(began));
    copying.value = { state: 'copied', time: began };
  }
  return isBehind;
}

let timer: ReturnType<typeof setTimeout> | undefined;
let [isBusy, isWanted] = [false, false];

function later(delay: number) {
  clearTimeout(timer);
  timer = setTimeout(copyNow, delay);
}

export async function copyNow() {
  clearTimeout(timer);
  isWanted = true;
  if (isBusy) return;
  [isBusy, isWanted] = [true, false];
  const isBehind = await exchangeOnce().finally(() => (isBusy = false));
  const { state } = copying.value;
  if (state === 'refused') later(AFTER_REFUSAL);
  else if (isWanted || isBehind) later(AFTER_STEP);
  else if (state === 'no answer' || (state !== 'no key' && !document.hidden)) later(BETWEEN_LOOKS);
}

export function startCopying() {
  store.subscribe(() => {
    if (isBusy) isWanted = true;
    else if (!['refused', 'no key'].includes(copying.peek().state)) later(AFTER_STEP);
  });
  // A phone that is put down sends its last step, and one that is picked up looks for news.
  document.addEventListener('visibilitychange', copyNow);
  addEventListener('focus', copyNow);
  void copyNow();
}
