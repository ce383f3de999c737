import { batch, computed, signal } from '@preact/signals';
import { store } from '../store/store.ts';

export type Tool = 'oracle' | 'dice' | 'log';

/** What the tray is open at. */
export const openPanel = signal<Tool | 'result'>();

/** The rolls that are waiting for the network. */
export const fetchingFor = signal<string[]>([]);

/** Which journal entry the tray shows. It is a new object each time that an entry is asked for. */
export const selection = signal<{ number: number }>();

export const shownEntry = computed(() => store.view.recent.find(({ number }) => number === selection.value?.number));

export function showEntry(number: number) {
  batch(() => {
    selection.value = { number };
    openPanel.value = 'result';
  });
}

// Each campaign numbers its own entries.
computed(() => store.view.campaign.id).subscribe(() => (selection.value = undefined));
