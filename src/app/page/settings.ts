import { all } from '../controls/dom.ts';
import { hasRealDice, preference, setPreference, type Preference } from '../store/preferences.ts';
import { mountRealDice } from './dialogs.tsx';

function applyPreferences() {
  document.documentElement.dataset.theme = preference('theme') ?? '';
  // Fetched now, so that the first roll need not wait. If this fails, that roll says so.
  if (hasRealDice()) mountRealDice().catch(() => {});
}

/** The theme and dice pickers in the header. */
export function listenToSettings() {
  for (const picker of all<HTMLSelectElement>('[data-preference]')) {
    const name = picker.dataset.preference as Preference;
    picker.value = preference(name) ?? '';
    picker.addEventListener('change', () => {
      setPreference(name, picker.value);
      applyPreferences();
    });
  }
  applyPreferences();
}
