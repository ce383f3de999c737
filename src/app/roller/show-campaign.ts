// Tables are static HTML, so that they can be read with no script. These keep them in step with the campaign.
import { computed, effect } from '@preact/signals';
import { environmentOf } from '../../play/environment.ts';
import { nodesOf } from '../../roll/result.ts';
import { marksOn } from '../../roll/state.ts';
import { valueOf, type Values } from '../../table/variable.ts';
import { all } from '../controls/dom.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { shownEntry } from '../tray/state.ts';
import { tableIdOf } from './form.ts';
import { showOdds } from './odds.ts';
import { uncoverLitRow } from './uncover.ts';

// Compared as text, so that a save which changes no value leaves a half-typed field alone.
const valuesText = computed(() => JSON.stringify(store.view.campaign.state.values));
const values = computed((): Values => JSON.parse(valuesText.value));

function showMarks() {
  const { marks } = store.view.campaign.state;
  for (const box of all<HTMLInputElement>('input[data-mark]')) {
    box.checked = marksOn(marks, tableIdOf(box)).includes(box.dataset.mark!);
  }
}

function showValues() {
  const { variables } = library;
  const shown = (name: string) => String(valueOf(name, values.value, variables));
  for (const picker of all<HTMLInputElement>('[data-variable]')) {
    const { variable, setsPlace } = picker.dataset;
    if (variable! in variables) picker.value = setsPlace ? String(environmentOf(shown)) : shown(variable!);
  }
  for (const label of all('[data-level]')) label.textContent = shown('level');
}

function showAllOdds() {
  const now = values.value;
  for (const roller of all('[data-table]')) void showOdds(roller, now);
}

function highlightRows() {
  for (const lit of all('.lit')) lit.classList.remove('lit');
  const result = shownEntry.value?.roll?.result;
  for (const { table, landing, column } of result ? nodesOf(result) : []) {
    if (!landing) continue;
    const row = `[data-table="${CSS.escape(table!)}"] [data-row="${landing.row}"]`;
    for (const lit of all(column === undefined ? row : `${row} :is(.key, [data-column="${column}"])`)) {
      lit.classList.add('lit');
    }
  }
}

const UPDATES = [showMarks, showValues, showAllOdds, highlightRows];

/** For a table that has just been added to the page. */
export function showCampaign() {
  for (const update of UPDATES) update();
}

/** Runs each update now, and again whenever something that it reads changes. */
export function followCampaign() {
  for (const update of UPDATES) effect(update);
  // Compared as text, so that reading the same entry from the database again moves nothing.
  computed(() => JSON.stringify(shownEntry.value)).subscribe(uncoverLitRow);
}
