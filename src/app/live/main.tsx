// Makes a sheet's blanks, boxes and tracks work. Its tables roll as those of any page do.
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { sameValue, valueOf } from '../../table/variable.ts';
import { all } from '../controls/dom.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { Tick, Writing } from './Inputs.tsx';
import { rollWithKnown } from './known.ts';
import { foldSpareRows, prepareLog } from './logs.ts';
import { LiveSheet } from './sheet.ts';
import { Leftovers, Tools } from './Tools.tsx';

const sheet = new LiveSheet(document.querySelector('[data-sheet]')!);
const logs = all('.log', sheet.root);

function showFields() {
  const { values } = sheet.placed;
  for (const field of sheet.fields) {
    const Input = field.isBox ? Tick : Writing;
    const props = { field, value: values.get(field.id), draft: sheet.draftOf(field) };
    render(<Input {...props} onChange={(value) => sheet.write(field, value)} />, field.element);
  }
  logs.forEach(foldSpareRows);
}

function showTrack(track: HTMLElement, at: number) {
  const { track: name = '', boxes: label } = track.dataset;
  const value = valueOf(name, store.view.campaign.state.values, library.variables);
  const boxes = all('.box', track);
  // A value may lie between two boxes, or past the last.
  track.querySelector('output')!.textContent = boxes.some(({ dataset }) => sameValue(dataset.stop!, value))
    ? ''
    : String(value);
  for (const box of boxes) {
    const stop = box.dataset.stop!;
    const input = { name: `track-${at}`, 'aria-label': `${label} ${stop}`, checked: sameValue(stop, value) };
    render(<input type="radio" {...input} onChange={() => sheet.setTrack(name, stop)} />, box);
  }
}

async function start() {
  await store.ready;
  logs.forEach(prepareLog);
  for (const { element } of sheet.fields) element.replaceChildren();
  effect(showFields);
  render(<Tools sheet={sheet} />, document.getElementById('sheet-tools')!);
  render(<Leftovers sheet={sheet} />, document.getElementById('leftovers')!);
  addEventListener('visibilitychange', () => document.hidden && void sheet.finishWriting());
  await Promise.all([loadTables(), sheet.finishWriting()]);
  for (const [at, track] of all('[data-track]', sheet.root).entries()) {
    track.querySelector('b')!.append(' ', document.createElement('output'));
    effect(() => showTrack(track, at));
  }
  sheet.root.dataset.live = '';
}

all('[data-known]', sheet.root).forEach(rollWithKnown);
void guarded(start);
