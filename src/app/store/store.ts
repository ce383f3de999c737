import { BASE } from '../url.ts';
import { CampaignStore } from './campaign-store.ts';
import { leavingWarning } from './leaving.ts';
import { askToPersist } from './persist.ts';

export const store = new CampaignStore(BASE, askToPersist);

const warnOnLeaving = leavingWarning();
store.subscribe(() => warnOnLeaving(store.unsaved));

// A page that comes back from the history cache has missed what other pages wrote.
addEventListener('pageshow', ({ persisted }) => persisted && void store.refresh());
document.addEventListener('visibilitychange', () => document.hidden || void store.refresh());

// WebKit keeps a page for Back with its transactions frozen, and the next page would wait on them for ever.
if (/Apple/.test(navigator.vendor))
  addEventListener('pagehide', ({ persisted }) => persisted && store.database.unfinished.forEach((one) => one.abort()));
