import { Fault } from 'rollbook/game';
import { all, fillAsItStands, library, loadTables, store } from 'rollbook/screen';
import { TABLES } from '../game.ts';
import { fillQuest } from './quest.ts';

const sheets = document.querySelector('main')!;
const blank = [...sheets.children];
const print = document.querySelector('button')!;

function show() {
  sheets.replaceChildren(...blank.map((sheet) => sheet.cloneNode(true)));
  const { state } = store.view.campaign;
  for (const sheet of all('.sheet', sheets)) fillAsItStands(sheet, sheet.dataset.sheet!, state, library.variables);
  fillQuest(sheets, state, library);
}

async function start() {
  await Promise.all([loadTables(TABLES.ranks), store.ready]);
  store.subscribe(show);
  print.disabled = false;
  document.documentElement.dataset.ready = '';
}

// Not a top-level await, which makes the bundler split the script that every page shares.
start().catch((error: unknown) => {
  if (!(error instanceof Fault)) throw error;
  document.querySelector('[role=status]')!.textContent = error.message;
});
