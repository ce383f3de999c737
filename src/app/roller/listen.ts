// What the controls in a page's static HTML do.
import { valuesForEnvironment } from '../../play/environment.ts';
import { onTable } from '../../roll/roll.ts';
import { withMark, withMarks, type Marks } from '../../roll/state.ts';
import { requireAllowed } from '../../table/variable.ts';
import { all, on } from '../controls/dom.ts';
import { loadParser } from '../dice/load-parser.ts';
import { act } from '../store/act.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { fetchFor, rollNow, rollTyped } from '../tray/rolling.ts';
import { optionsOf, tableIdOf } from './form.ts';
import { showOdds } from './odds.ts';

/** Keeps a link from being followed, unless the player wants another tab. Says whether it did. */
function staysHere(event: MouseEvent): boolean {
  if (!(event.ctrlKey || event.metaKey || event.shiftKey)) event.preventDefault();
  return event.defaultPrevented;
}

function rollLink(link: HTMLElement, event: MouseEvent) {
  if (staysHere(event)) void rollNow(JSON.parse(link.dataset.roll!));
}

function openInPlace({ href }: HTMLAnchorElement, event: MouseEvent) {
  const open = async () => (await import('../compendium/EntryDialog.tsx').catch(throwScriptMissing)).openEntry(href);
  if (staysHere(event)) void guarded(() => fetchFor(href, open));
}

function rollForm(roller: HTMLElement, event: Event) {
  event.preventDefault();
  const { modifier, dice: typed } = optionsOf(roller);
  void guarded(async () => {
    const dice = typed ? (await loadParser())(typed) : undefined;
    await rollNow(onTable(tableIdOf(roller), { modifier, dice }));
  });
}

function setVariable(picker: HTMLInputElement) {
  const name = picker.dataset.variable!;
  return guarded(async () => {
    // The level is known from the start, and must not wait on the network.
    if (!(name in library.variables)) await loadTables();
    const variable = library.variables[name]!;
    const value = requireAllowed(name, variable, picker.value);
    const values = picker.dataset.setsPlace ? valuesForEnvironment(value) : { [name]: value };
    await act(`setting ${variable.label}`, (state) => ({
      state: { ...state, values: { ...state.values, ...values } },
    }));
  });
}

const changeMarks = (label: string, change: (marks: Marks) => Marks) =>
  guarded(() => act(label, (state) => ({ state: { ...state, marks: change(state.marks) } })));

function setMark(box: HTMLInputElement) {
  const [id, { checked, dataset }] = [tableIdOf(box), box];
  return changeMarks('the mark', (marks) => withMark(marks, id, dataset.mark!, checked));
}

function eraseMarks(button: HTMLElement) {
  const id = tableIdOf(button);
  return changeMarks('erasing the marks', (marks) => withMarks(marks, id, []));
}

/** The rows are one stop for the Tab key; the arrows move between them. */
function moveBetweenRows(button: HTMLElement, event: KeyboardEvent) {
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!offset) return;
  event.preventDefault();
  const buttons = all('[data-take]', button.closest('table')!);
  buttons[buttons.indexOf(button) + offset]?.focus();
}

export function listenToTables() {
  on('click', '[data-roll]', rollLink);
  on('click', '[data-dice]', ({ dataset }) => rollTyped(dataset.dice!));
  on('click', 'a.named', openInPlace);
  on('submit', '[data-table]', rollForm);
  on('input', '[data-table]', (roller) => showOdds(roller, store.view.campaign.state.values));
  on('click', '[data-take]', (button) => rollNow(onTable(tableIdOf(button), { row: Number(button.dataset.take) })));
  on('keydown', '[data-take]', moveBetweenRows);
  on('change', 'input[data-mark]', setMark);
  on('click', '[data-erase]', eraseMarks);
  on('change', '[data-variable]', setVariable);
}
