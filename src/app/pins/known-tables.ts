// On paper, the campaign's lists are tables to roll on. So they are here, in place of those that roll someone new.
import { computed } from '@preact/signals';
import { die } from '../../dice/formula.ts';
import { pinName } from '../../play/pins.ts';
import { PIN_KINDS, type Pin } from '../../play/told.ts';
import { tableStore, type TableFolder } from '../table-store/table-store.ts';
import { loadPins, pins } from './pins.ts';

const TITLES = { person: 'Someone You Know', place: 'Somewhere You Know', thread: 'An Open Thread' };

function tablesOf(kind: Pin['kind']): TableFolder['tables'] {
  const open = pins.value.filter(({ pin }) => pin.kind === kind && !pin.isClosed);
  const rows = open.map(({ pin }, at) => ({
    label: String(at + 1),
    range: { min: at + 1, max: at + 1 },
    line: 0,
    cells: [[pinName(pin)]],
  }));
  const table = { id: `known/${kind}`, title: TITLES[kind], kind: 'rolled' as const, by: die(rows.length), rows };
  return rows.length > 0 ? [{ ...table, needs: [] }] : [];
}

const known = computed(() => ({ tables: PIN_KINDS.flatMap(tablesOf) }));

export async function installKnown() {
  await loadPins();
  tableStore.known.value = known.value;
}
