import { render } from 'preact';
import { Fault, numberIn } from 'rollbook/game';
import { all, loadForHandout, store, url } from 'rollbook/screen';
import { eveningOf } from '../ready/evening.ts';
import { freshSeed, orderIn, queryOf } from '../ready/order.ts';
import { Pages } from './Pages.tsx';

const PLAY = '/play/battlemap/';

const form = document.querySelector('form')!;
const pages = document.querySelector('main')!;
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

/** With no seed in the address, one is picked for the campaign's party. A reload then keeps it. */
async function askedFor(variables: Parameters<typeof numberIn>[2]) {
  const query = new URLSearchParams(location.search);
  if (!query.get('seed')?.trim()) {
    await store.ready;
    query.set('seed', String(freshSeed()));
    for (const name of ['level', 'heroes'])
      if (!query.has(name)) query.set(name, String(numberIn(name, store.view.campaign.state.values, variables)));
    history.replaceState(null, '', `?${query}`);
  }
  return { order: orderIn(query)!, hasTiles: query.get('map') !== 'small' };
}

async function start() {
  const supplies = await loadForHandout();
  const { order, hasTiles } = await askedFor(supplies.library.variables);
  for (const [name, value] of Object.entries({ ...order, map: hasTiles ? 'full' : 'small' }))
    field(name).value = String(value);

  const evening = eveningOf(order, supplies.library, supplies.compendium);
  const { address } = pages.dataset;
  const link = address && address + PLAY.slice(1) + queryOf(order);
  const credits = document.querySelector('template')!.innerHTML;
  render(<Pages {...{ evening, supplies, link, credits, hasTiles }} />, pages);
  document.title = evening.setup.title;
  Object.assign(form.querySelector('a')!, { href: url(PLAY) + queryOf(order), hidden: false });
  for (const button of all('.print-bar button')) button.removeAttribute('disabled');
}

form.addEventListener('change', () => form.requestSubmit());
form.querySelector('[data-another]')!.addEventListener('click', () => (field('seed').value = String(freshSeed())));

const status = document.querySelector('[role=status]')!;
// Not a top-level await, which makes the bundler split the script that every page shares.
void start()
  .catch((error: unknown) => {
    status.textContent = error instanceof Fault ? error.message : 'This quest could not be made. Try another seed.';
    if (!(error instanceof Fault)) reportError(error);
  })
  .finally(() => (document.documentElement.dataset.ready = ''));
