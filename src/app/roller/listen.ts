// What the controls in a page's static HTML do.
import { valuesForEnvironment } from '../../play/environment.ts';
import { onTable } from '../../roll/roll.ts';
import { withMark, withMarks, type Marks } from '../../roll/state.ts';
import { requireAllowed } from '../../table/variable.ts';
import { all, on } from '../controls/dom.ts';
import { loadParser } from '../dice/load-parser.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { rollNow } from '../tray/rolling.ts';
import { optionsOf, tableIdOf } from './form.ts';
import { showOdds } from './odds.ts';

function rollLink(link: HTMLElement, event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void rollNow(JSON.parse(link.dataset.roll!));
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
  on('submit', '[data-table]', rollForm);
  on('input', '[data-table]', (roller) => showOdds(roller, store.view.campaign.state.values));
  on('click', '[data-take]', (button) => rollNow(onTable(tableIdOf(button), { row: Number(button.dataset.take) })));
  on('keydown', '[data-take]', moveBetweenRows);
  on('change', 'input[data-mark]', setMark);
  on('click', '[data-erase]', eraseMarks);
  on('change', '[data-variable]', setVariable);
}
