// Writing that is not finished. It is stored at each key, so a reload loses none, and every tab shows the same.
import { signal } from '@preact/signals';
import { leavingWarning } from './leaving.ts';
import { preference, setPreference, unstored } from './preferences.ts';
import { store } from './store.ts';

const warnOnLeaving = leavingWarning();
const changes = signal(0);
addEventListener('storage', () => changes.value++);

export interface Draft {
  /** Nothing, until the player types. A component that reads this is drawn again when it changes. */
  readonly text: string | undefined;
  /** With no text, the draft is done with. */
  set(text?: string): void;
}

/** A draft that belongs to a campaign: by default the one in play. `owner` is blank for one that belongs to none. */
export function draft(name: string, owner = store.view.campaign.id): Draft {
  const key = `draft ${owner} ${name}` as const;
  return {
    get text() {
      void changes.value;
      return preference(key);
    },
    set(text) {
      setPreference(key, text);
      changes.value++;
      // A pasted file may be more than storage holds.
      warnOnLeaving(unstored.has(key));
    },
  };
}
