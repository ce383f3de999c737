import { all } from '../controls/dom.ts';
import { hasRealDice, preference, setPreference, type Preference } from '../store/preferences.ts';
import { mountRealDice } from './dialogs.tsx';

function applyPreferences() {
  document.documentElement.dataset.theme = preference('theme') ?? '';
  // Fetched now, so that the first roll need not wait. If this fails, that roll says so.
  if (hasRealDice()) mountRealDice().catch(() => {});
}

/** The Level menu in the header, with its theme and dice pickers. */
export function listenToSettings() {
  const menu = document.querySelector<HTMLDetailsElement>('.level-menu')!;
  addEventListener('pointerdown', ({ target }) => (menu.open &&= menu.contains(target as Node)));
  addEventListener('keydown', ({ key }) => (menu.open &&= key !== 'Escape'));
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
