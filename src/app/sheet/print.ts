// Prints any sheet as it stands. It is taken from the sheet's own page, so it is built and saved for offline play once.
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { Fault } from '../../dice/fault.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { url } from '../url.ts';
import { fillAsItStands } from './as-it-stands.ts';

const main = document.querySelector('main')!;
const name = new URLSearchParams(location.search).get('s') ?? '';

async function fetchSheet(): Promise<HTMLElement> {
  if (!(JSON.parse(main.dataset.sheets!) as string[]).includes(name))
    throw new Fault(`This site has no sheet called "${name}". It may have been renamed.`);
  const html = await fetch(url(`/sheets/${name}/`))
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (!html) throw new Fault('The sheet did not load. Check your connection, and try again.');
  const found = new DOMParser().parseFromString(html, 'text/html');
  document.title = found.title;
  const sheet = Object.assign(document.createElement('article'), { className: 'sheet' });
  sheet.append(...found.querySelector('.sheet')!.childNodes);
  return sheet;
}

async function start() {
  const [blank] = await Promise.all([fetchSheet(), loadTables(), store.ready]);
  document.querySelector<HTMLAnchorElement>('.print-bar a')!.href = url(`/live/${name}/`);
  store.subscribe(() => {
    const sheet = blank.cloneNode(true) as HTMLElement;
    fillAsItStands(sheet, name, store.view.campaign.state, library.variables);
    main.replaceChildren(sheet);
  });
  document.querySelector('button')!.disabled = false;
}

void start()
  .catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
    document.querySelector('[role=status]')!.textContent = error.message;
  })
  .finally(() => (document.documentElement.dataset.ready = ''));
