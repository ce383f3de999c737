import { render } from 'preact';
import { saveForOffline } from '../offline/register.ts';
import { prefer, preference, type Preference } from './preferences.ts';
import { wakeRollers } from './rollers.ts';
import { question, store } from './session.ts';
import { arrived } from './shelf.ts';
import { Tray } from './Tray.tsx';

const layer = () => document.body.appendChild(document.createElement('div'));
const [searchLayer, diceLayer] = [layer(), layer()];

async function openSearch() {
  const { Search } = await import('./Search.tsx');
  render(<Search onClose={() => render(null, searchLayer)} />, searchLayer);
}

render(<Tray />, document.getElementById('tray')!);
wakeRollers();

question.subscribe(async () => {
  const { RealDice } = await import('./RealDice.tsx');
  render(question.value && <RealDice question={question.value} />, diceLayer);
});

document.querySelector('[data-search]')!.addEventListener('click', openSearch);
addEventListener('keydown', (event) => {
  if (event.key !== '/' || (event.target as Element).closest('input:not([type=checkbox]), textarea, dialog')) return;
  event.preventDefault();
  void openSearch();
});

for (const picker of document.querySelectorAll<HTMLSelectElement>('[data-preference]')) {
  const name = picker.dataset.preference as Preference;
  picker.value = preference(name);
  picker.addEventListener('change', () => {
    prefer(name, picker.value);
    document.documentElement.dataset.theme = preference('theme');
  });
}

// A page that comes back from the history cache has missed what other pages wrote.
addEventListener('pageshow', ({ persisted }) => persisted && void store.refresh());
document.addEventListener('visibilitychange', () => document.hidden || void store.refresh());

// The rest waits until this page has all that it needs.
const calm = new Promise((loaded) => addEventListener('load', loaded)).then(arrived).then(() => document.fonts.ready);
saveForOffline(calm);
// Fetched ahead, because a new deployment deletes them and there may be no service worker to keep them.
void calm.then(() => Promise.allSettled([import('./Search.tsx'), import('./RealDice.tsx')]));
